import { familiarAnagrams } from "../../../src/words/anagrams.ts";

// Answers are read from the state, and not through the rules under test.

/** The word that an assignment's puzzle was made from. In a race, that is the word that its player is on. */
export function wordOf(round, { id, puzzle }) {
  return round.attempts[id]?.state?.current?.word ?? puzzle.word ?? puzzle.answer ?? puzzle;
}

/** In a game with stages: an entry of offered words, the oddest spelling, the word on the TV, or a vote for another's. */
function stageAnswer({ gameType, shared }, { id, puzzle }) {
  if (gameType === "say-it") return "";
  if (puzzle.offered) return puzzle.offered.map(([{ word }]) => word).join(" ");
  if (puzzle.kit) return puzzle.kit.sounds.map(({ choices }) => choices.at(-1).letters).join("-");
  return shared.stage === "read"
    ? shared.queue[0].word
    : (shared.shown.find(({ authorId }) => authorId && authorId !== id)?.id ?? "");
}

export function answersOf(round, assignment) {
  if (round.shared?.stage && !assignment.puzzle.tiles) return [stageAnswer(round, assignment)];
  const word = wordOf(round, assignment);
  return typeof assignment.puzzle === "string" ? familiarAnagrams(word) : [word];
}

export function assignmentFor({ assignments }, playerId) {
  return assignments.find((assignment) => assignment.playerIds.includes(playerId));
}

export function answerFor(round, playerId) {
  const assignment = assignmentFor(round, playerId);
  return assignment && answersOf(round, assignment)[0];
}

/** Real words that are no shipped puzzle's answer, and sound like none. */
export const WRONG_GUESSES = ["zebras", "jumped", "quickly", "vexing", "waltzed", "gardens", "pockets"];

/** In Say It: the command that takes the speaker on, with the word going to `guesserId`. */
export function speakersMove({ id: roundId, shared: { stage, wordNumber } }, guesserId) {
  return stage === "ready"
    ? { type: "begin-turn", roundId }
    : { type: "got-it", roundId, wordNumber, playerId: guesserId };
}
