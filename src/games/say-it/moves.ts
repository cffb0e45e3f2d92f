// What Say It's speaker can do. Each command names its word, so one that is sent twice counts once.
import * as v from "valibot";
import { type Refusal, refusal } from "../../protocol/refusal.ts";
import { wordNumberSchema } from "../../protocol/schemas/commands.ts";
import { text } from "../../protocol/text.ts";
import type { DealContext, GameRules, Moment, PuzzleContext, RoundData } from "../game-rules.ts";
import { withAttempt } from "../kit/puzzles.ts";
import { type SayIt, sharedOf, withNextCard } from "./turns.ts";

const NOT_SPEAKER = refusal(403, "not-your-turn", text("refusal.notSpeaker"));
const NOT_BEGUN = refusal(409, "not-now", text("refusal.pressGoFirst"));
const STALE_WORD = refusal(409, "stale-word", text("refusal.staleWord"));
const NOT_A_GUESSER = refusal(404, "no-such-player", text("refusal.notAGuesser"));

type Context = PuzzleContext<SayIt> & { playerId: string };
type Outcome = { round: RoundData<SayIt> } | Refusal;

/** The players who may guess. With teams, they are the speaker's own, unless the speaker is alone in it. */
export function guesserIdsOf({ round, isSeated }: Moment<SayIt>): string[] {
  const { speakerId } = sharedOf(round);
  const { team } = round.assignments.find(({ id }) => id === speakerId)?.puzzle ?? {};
  const others = round.assignments.filter(({ id }) => id !== speakerId && isSeated(id));
  const mates = others.filter(({ puzzle }) => puzzle.team === team);
  return (mates.length > 0 ? mates : others).map(({ id }) => id);
}

function whyNotNow({ round, playerId }: Context): Refusal | undefined {
  const { speakerId, stage } = sharedOf(round);
  if (playerId !== speakerId) return NOT_SPEAKER;
  return stage === "speak" ? undefined : NOT_BEGUN;
}

/** Finishes with the word in play, which `guesserId` has said or the speaker has skipped. */
function finishWord(
  context: Context,
  wordNumber: number,
  guesserId: string | undefined,
  dealing: DealContext<SayIt>,
): Outcome {
  const { round } = context;
  const shared = sharedOf(round);
  if (shared.played.some((past) => past.wordNumber === wordNumber && past.guesserId === guesserId)) return { round };
  if (wordNumber !== shared.wordNumber || !shared.card) return STALE_WORD;
  if (guesserId !== undefined && !guesserIdsOf(context).includes(guesserId)) return NOT_A_GUESSER;
  const played = [...shared.played, { card: shared.card, wordNumber, guesserId }];
  return { round: { ...round, shared: withNextCard({ ...shared, played }, dealing) } };
}

/** Takes back the last tap: its word is in play again, under a new number. */
function undo({ round }: Context, wordNumber: number): Outcome {
  const shared = sharedOf(round);
  const last = shared.played.at(-1);
  if (wordNumber !== shared.wordNumber || !last) return STALE_WORD;
  const undone = { ...shared, card: last.card, played: shared.played.slice(0, -1), wordNumber: wordNumber + 1 };
  return { round: { ...round, shared: undone } };
}

export const commands: GameRules<SayIt>["commands"] = {
  "begin-turn": {
    fields: {},
    run({ round, playerId }) {
      const { speakerId, stage } = sharedOf(round);
      if (playerId !== speakerId) return NOT_SPEAKER;
      return {
        round: stage === "speak" ? round : withAttempt(round, playerId, { finished: true, state: { isReady: true } }),
      };
    },
  },
  "got-it": {
    fields: { wordNumber: wordNumberSchema, playerId: v.string() },
    run: (context, { wordNumber, playerId }, dealing) =>
      whyNotNow(context) ?? finishWord(context, wordNumber, playerId, dealing),
  },
  "skip-word": {
    fields: { wordNumber: wordNumberSchema },
    run: (context, { wordNumber }, dealing) =>
      whyNotNow(context) ?? finishWord(context, wordNumber, undefined, dealing),
  },
  "undo-word": {
    fields: { wordNumber: wordNumberSchema },
    run: (context, { wordNumber }) => whyNotNow(context) ?? undo(context, wordNumber),
  },
};
