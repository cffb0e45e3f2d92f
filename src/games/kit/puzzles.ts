// Finding a round's puzzles, noting attempts at them, and showing them.
import type { GameViews, OptionalView } from "../../protocol/game-views.ts";
import type { ProgressMessage } from "../../protocol/messages.ts";
import { refusal } from "../../protocol/refusal.ts";
import { type Text, text } from "../../protocol/text.ts";
import type {
  Assignment,
  Attempt,
  GameData,
  GameRules,
  Moment,
  PuzzleContext,
  RoundData,
  Verdict,
} from "../game-rules.ts";

export const FINISHED = refusal(409, "finished", text("refusal.finished"));
export const NOT_FINISHED = refusal(409, "not-finished", text("refusal.notFinished"));

export function elapsedMsOf(moment: Moment, playerId = ""): number {
  return (moment.clockOf?.(playerId) ?? moment).elapsedMs;
}

/** False for a player's private puzzle, before and after their turn. */
export function isOnShow({ clockOf, isOver }: Moment, { isPrivate, playerIds: [playerId = ""] }: Assignment): boolean {
  return isOver || !isPrivate || (clockOf?.(playerId).isRunning ?? true);
}

/** The puzzles that have a player. */
export function puzzlesIn<Data extends GameData>(moment: Moment<Data>): PuzzleContext<Data>[] {
  return moment.round.assignments.flatMap((own) =>
    own.playerIds.length > 0 ? { ...moment, ...own, elapsedMs: elapsedMsOf(moment, own.playerIds[0]) } : [],
  );
}

export function puzzleOf<Data extends GameData>(
  moment: Moment<Data>,
  playerId: string,
): PuzzleContext<Data> | undefined {
  const { assignments, attempts } = moment.round;
  const own = assignments.find(({ playerIds }) => playerIds.includes(playerId));
  return (
    own && { ...moment, ...own, elapsedMs: elapsedMsOf(moment, playerId), givenCount: attempts[playerId]?.givenCount }
  );
}

export function withAttempt<Round extends RoundData>(round: Round, playerId: string, changes: Partial<Attempt>): Round {
  const attempt = { finished: false, ...round.attempts[playerId], ...changes };
  return { ...round, attempts: { ...round.attempts, [playerId]: attempt } };
}

/** The verdict on an answer that is not accepted, and changes nothing. */
export function refused({ code, message }: { code: string; message: Text | string }): Omit<Verdict, "state"> {
  return { correct: false, reason: code, message };
}

/** The verdict on a word that is not the one wanted. */
export function missed(reason: "wrong" | "other-word" | "other-spelling"): Omit<Verdict, "state"> {
  return { correct: false, reason, message: text(`verdict.${reason}`) };
}

type Wire<Data extends GameData> = GameViews[Data["type"]];

export interface PuzzleViews<Data extends GameData> {
  /** What every screen is told of the stage. */
  stage?(round: RoundData<Data>): OptionalView<Data["type"], "stageView"> & object;
  /** A puzzle as a TV shows it. Its players get this too. */
  puzzle?(context: PuzzleContext<Data>): Wire<Data>["publicView"];
  /** What only one player sees of their puzzle. */
  own?(context: PuzzleContext<Data>, state: Data["state"] | undefined): Wire<Data>["playerView"];
  ownProgress?(round: RoundData<Data>, playerId: string): Partial<ProgressMessage>;
  /** What a TV shows of one player's tries. */
  tried?(state: Data["state"] | undefined): Wire<Data>["tvProgress"];
  reveal(context: PuzzleContext<Data>): Wire<Data>["reveal"] & { answer: string };
  /** A solver's word, where it may not be the one revealed. Only they are sent it, as it may be unfit for the TV. */
  ownAnswer?(state: Data["state"]): string | undefined;
  results?(round: RoundData<Data>): OptionalView<Data["type"], "roundResults"> & object;
}

/** Makes the `view` of a game whose TV lists the puzzles in `words`, and then their `answers`. */
export function puzzleView<Data extends GameData>(views: PuzzleViews<Data>): GameRules<Data>["view"] {
  return (moment, playerId) => {
    const { round, isOver } = moment;
    if (playerId === undefined) {
      const tried = Object.entries(round.attempts).map(([id, { state }]) => [id, views.tried?.(state)]);
      const each = (partOf?: (puzzle: PuzzleContext<Data>) => object): object[] =>
        puzzlesIn(moment)
          .filter((own) => isOnShow(moment, own))
          .map((own) => ({ difficulty: own.level, ...partOf?.(own), playerIds: own.playerIds }));
      const tries = Object.fromEntries(tried);
      return isOver
        ? { tries, results: { ...views.results?.(round), answers: each(views.reveal) } }
        : { tries, challenge: { ...views.stage?.(round), words: each(views.puzzle) } };
    }
    const puzzle = puzzleOf(moment, playerId);
    if (!puzzle) return {};
    const [state, progress] = [round.attempts[playerId]?.state, views.ownProgress?.(round, playerId)];
    if (isOver) {
      const ownAnswer = state === undefined ? undefined : views.ownAnswer?.(state);
      return { progress, results: ownAnswer && ownAnswer !== views.reveal(puzzle).answer ? { ownAnswer } : undefined };
    }
    const shown = { ...views.stage?.(round), difficulty: puzzle.level, ...views.puzzle?.(puzzle) };
    return { progress, challenge: { ...shown, ...views.own?.(puzzle, state) } };
  };
}
