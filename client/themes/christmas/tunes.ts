import type { Tunes } from "../../party/sound/synth.ts";

const JINGLE = [
  "C: E5 - E5 - E5 - - -",
  "C: E5 - E5 - E5 - - -",
  "C: E5 - G5 - C5 - - D5",
  "C: E5 - - - - - . .",
  "F: F5 - F5 - F5 - - F5",
  "C: F5 - E5 - E5 - E5 E5",
];
const DECK = ["C: G5 - - F5 E5 - D5 -", "C: C5 - D5 - E5 - C5 -"];
const FA_LA_LA = ["G C: D5 E5 F5 D5 E5 - - D5", "G C: C5 - B4 - C5 - - -"];

/** All are in the public domain. */
export const tunes: Tunes = {
  timbre: [1, 0.1, 0, 0.35, 0, 0, 0.08],
  // Jingle Bells, by James Lord Pierpont (1857).
  lobby: {
    stepsAMinute: 320,
    bars: [
      ...[...JINGLE, "D: E5 - D5 - D5 - E5 -", "G: D5 - - - G5 - - -"],
      ...[...JINGLE, "G: G5 - G5 - F5 - D5 -", "C: C5 - - - - - . ."],
    ],
  },
  // Deck the Halls, a traditional Welsh tune.
  play: {
    stepsAMinute: 260,
    bars: [
      ...[...DECK, ...FA_LA_LA, ...DECK, ...FA_LA_LA],
      ...["G: D5 - - E5 F5 - D5 -", "C: E5 - - F5 G5 - D5 -", "C G: E5 F#5 G5 - A5 B5 C6 -", "D G: B5 - A5 - G5 - - -"],
      ...[...DECK, "F C: A5 A5 A5 A5 G5 - - F5", "G C: E5 - D5 - C5 - - -"],
    ],
  },
  // Shchedryk, by Mykola Leontovych (1916).
  hurry: {
    stepsAMinute: 400,
    bars: [
      ...["Am", "Am", "F", "E"].map((chord) => `${chord}: C5 - B4 C5 A4 -`),
      ...["Am", "Am", "F", "Am"].map((chord) => `${chord}: E5 - D5 E5 C5 -`),
    ],
  },
  // We Wish You a Merry Christmas, a traditional English carol.
  podium: {
    stepsAMinute: 340,
    bars: [
      ...["C: C5 - C5 D5 C5 B4", "F: A4 - A4 - A4 -", "D: D5 - D5 E5 D5 C5", "G: B4 - G4 - G4 -"],
      ...["E: E5 - E5 F5 E5 D5", "Am: C5 - A4 - G4 G4", "F G: A4 - D5 - B4 -", "C: C5 - - - G4 -"],
      ...["C: C5 - C5 - C5 -", "G: B4 - - - B4 -", "Am D: C5 - B4 - A4 -", "G: G4 - - - D5 -"],
      ...["C: E5 - D5 - C5 -", "C: G5 - G4 - G4 G4", "F G: A4 - D5 - B4 -", "C: C5 - - - G4 -"],
    ],
  },
};
