// Help for a player who is stuck: a letter from a player who has finished, or else from the room.
import * as v from "valibot";
import type { Placement, ProgressMessage } from "../../protocol/messages.ts";
import { refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import type { GameData, GameRules, Moment, PuzzleContext, RoundData } from "../game-rules.ts";
import { ON } from "./options.ts";
import { isOwnWord } from "./own-word.ts";
import { elapsedMsOf, FINISHED, NOT_FINISHED, puzzleOf, withAttempt } from "./puzzles.ts";

/** How long a player who has asked waits for a friend, before the room gives the letter. */
const WAIT_MS = 5000;
const HELPED_POINTS = 10;

const HELP_OFF = refusal(409, "help-off", text("refusal.helpOff"));
const NO_LETTER = refusal(409, "no-letter", text("refusal.noLetter"));
const NOT_ASKED = refusal(409, "not-asked", text("refusal.notAsked"));

type Gift = NonNullable<ProgressMessage["gifts"]>[number];

/** The players who are waiting for a letter, and when the room will give each one. */
function askers({ round, isOver, isSeated, clockOf }: Moment): { toId: string; dueAtMs: number }[] {
  return Object.entries(isOver ? {} : round.attempts).flatMap(([toId, { askedAtMs, finished }]) =>
    askedAtMs === undefined || finished || !isSeated(toId) || clockOf?.(toId).isRunning === false
      ? []
      : { toId, dueAtMs: askedAtMs + WAIT_MS },
  );
}

/** Adds help to a game. `nextLetter` says how many leading letters one more would put in place, if another can be given. */
export function withHelp<Data extends GameData>(
  nextLetter: (context: PuzzleContext<Data>) => number | undefined,
  game: GameRules<Data>,
): GameRules<Data> {
  function letterFor(moment: Moment<Data>, playerId: string): number | undefined {
    const puzzle = moment.options.help && puzzleOf(moment, playerId);
    return puzzle && !isOwnWord(puzzle) ? nextLetter(puzzle) : undefined;
  }

  /** A growing hint may have given the last letter meanwhile, and the player then counts as unhelped. */
  function give(moment: Moment<Data>, gift: Gift): RoundData<Data> {
    const givenCount = letterFor(moment, gift.toId);
    const round = withAttempt(moment.round, gift.toId, { askedAtMs: undefined, ...(givenCount && { givenCount }) });
    return givenCount ? { ...round, gifts: [...(round.gifts ?? []), gift] } : round;
  }

  return {
    ...game,
    options: { ...game.options, help: ON },

    commands: {
      ...game.commands,
      "ask-help": {
        fields: {},
        run(context) {
          const { round, playerId, elapsedMs, options } = context;
          const { finished, askedAtMs } = round.attempts[playerId] ?? {};
          if (finished) return FINISHED;
          if (letterFor(context, playerId) === undefined) return options.help ? NO_LETTER : HELP_OFF;
          return { round: askedAtMs === undefined ? withAttempt(round, playerId, { askedAtMs: elapsedMs }) : round };
        },
      },
      "give-letter": {
        fields: { playerId: v.string() },
        run(context, { playerId: toId }) {
          if (!context.round.attempts[context.playerId]?.finished) return NOT_FINISHED;
          if (!askers(context).some((asker) => asker.toId === toId)) return NOT_ASKED;
          return { round: give(context, { fromId: context.playerId, toId }) };
        },
      },
    },

    timers: {
      dueAtMs: (moment) => [...(game.timers?.dueAtMs(moment) ?? []), ...askers(moment).map(({ dueAtMs }) => dueAtMs)],
      run: (moment) =>
        askers(moment)
          .filter(({ toId, dueAtMs }) => dueAtMs <= elapsedMsOf(moment, toId))
          .reduce((round, { toId }) => give({ ...moment, round }, { toId }), moment.round),
    },

    // Those who were helped place after the rest, so that help costs nobody else anything.
    score(round) {
      const helpedIds = round.solverIds.filter((id) => round.attempts[id]?.givenCount);
      const score = game.score({ ...round, solverIds: round.solverIds.filter((id) => !helpedIds.includes(id)) });
      const helped = helpedIds.map((playerId, index): Placement => {
        return { playerId, place: score.placements.length + index + 1, points: HELPED_POINTS, helped: true };
      });
      const points = { ...score.points, ...Object.fromEntries(helpedIds.map((id) => [id, HELPED_POINTS])) };
      return { ...score, placements: [...score.placements, ...helped], points };
    },

    view(moment, playerId) {
      const view = game.view(moment, playerId);
      const { attempts, gifts } = moment.round;
      const { finished, askedAtMs, givenCount } = attempts[playerId ?? ""] ?? {};
      const askerIds = playerId === undefined || finished ? askers(moment).map(({ toId }) => toId) : [];
      const helpWanted = askerIds.length > 0 ? askerIds : undefined;
      if (playerId === undefined) {
        const tries = { ...view.tries };
        for (const { toId } of gifts ?? []) tries[toId] = { ...tries[toId], helped: true };
        return { ...view, tries, progress: { ...view.progress, helpWanted, gifts } };
      }
      const canBeHelped = view.challenge && !finished && letterFor(moment, playerId) !== undefined;
      const help = canBeHelped ? (askedAtMs === undefined ? "offered" : "asked") : undefined;
      const ownGifts = givenCount ? gifts?.filter(({ toId }) => toId === playerId) : undefined;
      return {
        ...view,
        challenge: view.challenge && { ...view.challenge, help, helped: ownGifts && true },
        progress: helpWanted || ownGifts ? { ...view.progress, helpWanted, gifts: ownGifts } : view.progress,
      };
    },
  };
}
