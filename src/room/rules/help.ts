// What a player can do in a round besides answer: get or give help, pass, swap a word, find bonus words.
import type { PuzzleContext } from "../../games/party-game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { BonusWordMessage } from "../../protocol/messages.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import { isWord } from "../../words/dictionary.ts";
import { answerKey } from "../../words/letters.ts";
import {
  currentRound,
  type Game,
  type Room,
  type RoomAttempt,
  type Round,
  type RuleContext,
  runningGame,
  seatOf,
  withAttempt,
  withRound,
} from "../state.ts";
import { DURATIONS_MS, elapsedMs } from "./clock.ts";
import { dealContext, ownPuzzle, rulesOf, seatsIn } from "./dealing.ts";
import { isStageOf } from "./drafts.ts";

export const STALE_ROUND = refusal(409, "stale-round", "The game has already moved on.");
const PAUSED = refusal(409, "paused", "The game is paused.");
const NOT_PLAYING = refusal(409, "not-playing", "You are not in this round.");
const FINISHED = refusal(409, "finished", "You have already finished this round.");
const NOT_FINISHED = refusal(409, "not-finished", "Finish your own word first.");
const HELP_OFF = refusal(409, "help-off", "A host has turned help off.");
const NO_LETTER = refusal(409, "no-letter", "No more letters can be given for this word.");
const NOT_ASKED = refusal(409, "not-asked", "That player is not waiting for a letter.");
const NO_SWAPS = refusal(409, "not-in-this-game", "Words can’t be swapped in this game.");
const NO_BONUS_WORDS = refusal(409, "not-in-this-game", "This puzzle has no bonus words.");

const BONUS_MIN_LETTERS = 3;
const NOT_A_BONUS: Record<NonNullable<BonusWordMessage["reason"]>, string> = {
  "too-short": `A bonus word needs ${BONUS_MIN_LETTERS} letters or more.`,
  "wrong-letters": "Use only your word’s letters, each once.",
  "same-word": "That’s your own word. Find another!",
  "not-a-word": "That’s not a word we know.",
  repeat: "You’ve found that one.",
  "too-many": `${LIMITS.bonusWordsPerRound} bonus words! That’s all that one round can hold.`,
};

type RoundCommand = Extract<Command, { type: "ask-help" | "pass" | "give-letter" | "swap-word" | "bonus-word" }>;

export function nextLetterOf(room: Room, round: Round, puzzle: PuzzleContext): number | undefined {
  return room.settings.help ? rulesOf(round, puzzle).nextLetter?.(puzzle) : undefined;
}

export function letterDueAtMs({ askedAtMs }: RoomAttempt): number | undefined {
  return askedAtMs === undefined ? undefined : askedAtMs + DURATIONS_MS.help;
}

/** A growing hint may have given the last letter meanwhile. The player then counts as unhelped. */
function giveLetter(room: Room, game: Game, round: Round, gift: { fromId?: string; toId: string }, now: number): Round {
  const puzzle = ownPuzzle(game, round, gift.toId, now);
  const givenCount = puzzle && nextLetterOf(room, round, puzzle);
  const answered = withAttempt(round, gift.toId, { askedAtMs: undefined, ...(givenCount && { givenCount }) });
  return givenCount ? { ...answered, gifts: [...(round.gifts ?? []), gift] } : answered;
}

export function giveDueLetters(room: Room, { now }: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || !round || round.result) return room;
  const nowMs = elapsedMs(game.clock, now);
  const due = Object.entries(round.attempts).filter(
    ([, attempt]) => (letterDueAtMs(attempt) ?? Number.POSITIVE_INFINITY) <= nowMs,
  );
  const given = due.reduce((next, [toId]) => giveLetter(room, game, next, { toId }, now), round);
  return given === round ? room : { ...room, game: withRound(game, given) };
}

function whyNotABonus(
  word: string,
  own: { tiles: string[]; words: string[] },
  found: readonly string[],
): BonusWordMessage["reason"] {
  const letters = [...answerKey(own.tiles.join("")).toLowerCase()];
  const takeLetter = (letter: string): boolean =>
    letters.includes(letter) && letters.splice(letters.indexOf(letter), 1).length > 0;
  if (word.length < BONUS_MIN_LETTERS) return "too-short";
  if (![...word].every(takeLetter)) return "wrong-letters";
  if (own.words.some((answer) => word === answerKey(answer).toLowerCase())) return "same-word";
  if (found.includes(word)) return "repeat";
  if (!isWord(word)) return "not-a-word";
  return found.length >= LIMITS.bonusWordsPerRound ? "too-many" : undefined;
}

function findBonusWord(
  round: Round,
  puzzle: PuzzleContext,
  playerId: string,
  id: string,
  typed: string,
): [Round, BonusWordMessage] | Refusal {
  const { finished, state, bonusWords = [] } = round.attempts[playerId] ?? {};
  const own = rulesOf(round, puzzle).bonusLetters?.(puzzle, state);
  if (!own || !finished) return own ? NOT_FINISHED : NO_BONUS_WORDS;
  const word = answerKey(typed).toLowerCase();
  const reason = whyNotABonus(word, own, bonusWords);
  const reply = {
    type: "bonus-word-judged",
    id,
    correct: !reason,
    reason,
    message: reason && NOT_A_BONUS[reason],
  } as const;
  return [reason ? round : withAttempt(round, playerId, { bonusWords: [...bonusWords, word] }), reply];
}

export function runRoundCommand(
  room: Room,
  playerId: string,
  command: RoundCommand,
  context: RuleContext,
): { room: Room; reply?: BonusWordMessage } | Refusal {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!game || round?.id !== command.roundId || round.result) return STALE_ROUND;
  if (command.type === "pass" && !isStageOf(round, command)) return STALE_ROUND;
  const puzzle = ownPuzzle(game, round, playerId, context.now);
  if (!puzzle) return NOT_PLAYING;
  if (game.clock.pausedAt !== null) return PAUSED;
  const attempt = round.attempts[playerId];
  const played = (next: Round, reply?: BonusWordMessage): { room: Room; reply?: BonusWordMessage } => ({
    room: next === round ? room : { ...room, game: withRound(game, next) },
    reply,
  });

  if (command.type === "bonus-word") {
    const found = findBonusWord(round, puzzle, playerId, command.id, command.word);
    return isRefusal(found) ? found : played(...found);
  }
  if (command.type === "give-letter") {
    const toId = command.playerId;
    if (!attempt?.finished) return NOT_FINISHED;
    if (!seatOf(room, toId) || round.attempts[toId]?.askedAtMs === undefined) return NOT_ASKED;
    return played(giveLetter(room, game, round, { fromId: playerId, toId }, context.now));
  }
  if (attempt?.finished) return FINISHED;
  if (command.type === "swap-word") {
    const dealing = dealContext(room, seatsIn(room, game), round.gameType, context);
    const swapped = rulesOf(round, puzzle).swap?.(puzzle, command.wordNumber, attempt?.state, dealing) ?? NO_SWAPS;
    return isRefusal(swapped) ? swapped : played(withAttempt(round, playerId, swapped));
  }
  if (command.type === "pass")
    return played(withAttempt(round, playerId, { finished: true, passed: true, askedAtMs: undefined }));
  if (nextLetterOf(room, round, puzzle) === undefined) return room.settings.help ? NO_LETTER : HELP_OFF;
  return played(
    attempt?.askedAtMs === undefined ? withAttempt(round, playerId, { askedAtMs: puzzle.elapsedMs }) : round,
  );
}
