// Simulated players. Their times are an assumption, not a measurement of people, and the product knows none of it.
import { pick } from "../../../../src/games/random.ts";
import { LEVELS } from "../../../../src/protocol/levels.ts";

const player = (name, level, a, tap) => ({ name, level, a, tap, exponent: 1.3, spread: 0.6 });

const SIX = player("Six", "young", 18, 1.2);
const TEENAGER = player("Teenager", "teen", 1.8, 0.25);

const SIX_PLAYERS = [
  SIX,
  player("Nine", "young", 6, 0.7),
  player("Eleven", "middle", 5, 0.5),
  TEENAGER,
  player("Parent", "teen", 2.6, 0.35),
  player("Grandparent", "middle", 7, 1),
];
const THEIR_LANGUAGES = ["de", "fr", "pt", "en", "de", "es"];

export const FAMILIES = {
  "family of six": SIX_PLAYERS,
  "family of six in five languages": SIX_PLAYERS.map((own, index) => ({ ...own, language: THEIR_LANGUAGES[index] })),
  trio: [SIX, TEENAGER, player("Grandparent", "teen", 5, 1)],
};

/** One player in five has picked a level at random. */
export function randomFamily(size, random) {
  const [exponent, spread] = [1 + 0.6 * random(), 0.4 + 0.4 * random()];
  return Array.from({ length: size }, (_, index) => {
    const a = 1.5 * (20 / 1.5) ** random();
    const level = random() < 0.2 ? pick(LEVELS, random) : a > 6.5 ? "young" : a > 3.5 ? "middle" : "teen";
    return { ...player(`Player ${index + 1}`, level, a, 0.2 * a ** 0.6 * (0.7 + 0.6 * random())), exponent, spread };
  });
}

export function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** `luck` is a standard normal draw, made once for each word. */
export function wordMs({ a, tap, exponent, spread }, looseCount, luck) {
  return 1000 * (a * (looseCount / 4) ** exponent * Math.exp(spread * luck) + tap * looseCount);
}

/** In Say It: the time to press Go, or to get one word across. A slower speller is only a little slower at acting. */
export function sayingMs({ a, spread }, stage, luck) {
  return stage === "ready" ? 3000 : 1000 * 6 * a ** 0.25 * Math.exp(spread * luck);
}

/** In Say It: who shouts the word first. A quicker player does so more often. */
export function anyGuesser(family, speaker, random) {
  const waits = family.map(({ a }, index) =>
    index === speaker ? Number.POSITIVE_INFINITY : -Math.log(random()) * a ** 0.5,
  );
  return waits.indexOf(Math.min(...waits));
}
