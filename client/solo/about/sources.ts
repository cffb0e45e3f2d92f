export interface Source {
  name: string;
  credit: string;
  /** Files in licenses/, without their extension. */
  licences: string[];
}

export const SOURCES: Source[] = [
  {
    name: "SCOWL",
    credit: "Which words are words. By Kevin Atkinson and many contributors.",
    licences: ["scowl"],
  },
  {
    name: "SUBTLEX-US",
    credit: "Which words are familiar. By Marc Brysbaert and Boris New, packaged by Zeke Sikelianos.",
    licences: ["subtlex"],
  },
  {
    name: "The Dale–Chall and Spache lists",
    credit: "Which words a child reads. By Edgar Dale, Jeanne Chall and George Spache, packaged by Titus Wormer.",
    licences: ["dale-chall", "spache"],
  },
  {
    name: "WordNet",
    credit: "What some words mean. By Princeton University.",
    licences: ["wordnet"],
  },
  {
    name: "The CMU Pronouncing Dictionary",
    credit: "How words sound. By Carnegie Mellon University, packaged by Zeke Sikelianos.",
    licences: ["cmudict", "cmu-pronouncing-dictionary"],
  },
  {
    name: "cuss, and the LDNOOBW list",
    credit: "Words to keep out, from which we made our own lists. By Titus Wormer, and by Shutterstock (CC BY 4.0).",
    licences: ["cuss", "naughty-words"],
  },
  {
    name: "Nunito",
    credit: "The letters on the tiles. By the Nunito Project Authors.",
    licences: ["nunito"],
  },
];
