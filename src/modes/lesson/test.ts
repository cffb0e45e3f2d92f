// A spelling test. Only the key is told each word, nobody is ranked, and only a pupil's own device hears how they did.
import { sentenceOf } from "../../games/kit/sentences.ts";
import { GAMES } from "../../games/registry.ts";
import { ENGLISH } from "../../protocol/languages.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { DictationMessage, GameOverMessage, ViewMessage } from "../../protocol/messages.ts";
import { asTyped } from "../../protocol/pack.ts";
import { refusal } from "../../protocol/refusal.ts";
import { wasAsked } from "../../protocol/reports.ts";
import type { GameType } from "../../protocol/settings.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../../room/context.ts";
import { deadlineOf, pauseClock, resumeClock } from "../../room/rules/clock.ts";
import { holdsKey, isLive, playersByStatus } from "../../room/rules/presence.ts";
import { assignedIds, currentRound, type GameState, type Room, type Round, runningGame } from "../../room/state.ts";
import { remembered } from "../../room/views/remembered.ts";
import { shownHint } from "../../words/packs/giveaway.ts";
import type { Mode, Viewer } from "../mode.ts";
import { roundsOfOneGame } from "../single.ts";
import { entryOf, lessonOf, marking, markOf, withoutTries } from "./marking.ts";

export const TOO_MANY_REPORTS = refusal(
  409,
  "too-many-reports",
  text("refusal.tooManyReports", { most: LIMITS.reportsPerRoom }),
);
const NO_TEACHER = refusal(409, "no-teacher", text("refusal.noTeacher"));
const NO_REACTIONS = refusal(409, "reactions-off", text("refusal.noReactionsInTest"));

/** True if a device that is told the words is online. A preview's visitor holds the key, but sits the test. */
function hasVoice(room: Room, { sockets, now }: RuleContext): boolean {
  return sockets.some(
    (socket) =>
      isLive(socket, now) && holdsKey(room, socket.identity) && (socket.identity.role === "tv" || !room.preview),
  );
}

/** Pauses the test while nobody can say its word, and goes on when they are back. A word that has an answer was heard. */
function waitForTeacher(room: Room, context: RuleContext): Room {
  const game = runningGame(room);
  if (!game) return room;
  const { now } = context;
  const { awaitsTeacher, ...lesson } = lessonOf(game);
  if (hasVoice(room, context))
    return awaitsTeacher ? { ...room, game: { ...game, modeData: lesson, clock: resumeClock(game.clock, now) } } : room;
  const round = currentRound(game);
  const wasHeard = round && !round.result && Object.keys(round.attempts).length > 0;
  if (game.clock.pausedAt !== null || wasHeard) return room;
  const clock = pauseClock(game.clock, Math.min(now, deadlineOf(game.clock) ?? now));
  return { ...room, game: { ...game, modeData: { ...lesson, awaitsTeacher: true }, clock } };
}

function dictationOf({ settings, list }: Room, round: Round): DictationMessage {
  const entry = { hint: "", ...entryOf(round) };
  const language = (settings.pack === "custom" && list?.language) || ENGLISH;
  const said = { word: asTyped(entry), hint: shownHint(entry) || null, sentence: sentenceOf(entry), language };
  return { type: "dictation", roundId: round.id, ...said };
}

function gameOverFor({ playerId, hasKey }: Viewer, game: GameState, message: GameOverMessage): GameOverMessage {
  const reportId = hasKey && game.rounds.length > 0 ? lessonOf(game).report?.id : undefined;
  const ended = { ...message, test: game.choice as GameType, reportId };
  if (!playerId || !game.players.some(({ id }) => id === playerId)) return ended;
  const asked = game.rounds.filter((round) => wasAsked(markOf(round, playerId)));
  const toPractise = asked
    .filter(({ solverIds }) => !solverIds.includes(playerId))
    .map((round) => asTyped(entryOf(round)));
  return { ...ended, own: { right: asked.length - toPractise.length, toPractise } };
}

export const test: Mode = {
  ...marking,
  options: {},
  isRanked: false,
  isPicked: (settings) => GAMES[settings.gameType as GameType]?.marking?.kind(settings) === "test",
  // A room's own list is asked whole.
  plan: (lineUp) => roundsOfOneGame(lineUp, lineUp.room.settings.pack === "custom" ? LIMITS.packWords : undefined),
  needsOwnDevices: () => true,
  hasTeacher: () => true,
  needsKey: () => true,

  whyNotStart(room, context) {
    if (!hasVoice(room, context)) return NO_TEACHER;
    return (room.reports?.count ?? 0) >= LIMITS.reportsPerRoom ? TOO_MANY_REPORTS : undefined;
  },

  whyNot: (room, { type }) => (type === "react" && runningGame(room) ? NO_REACTIONS : undefined),
  catchUp: waitForTeacher,

  finish: (_, game) => ({
    ...withoutTries(game),
    result: { standings: [], rounds: game.rounds.length, stars: 0, goldStars: 0 },
  }),

  view({ room, game, now }) {
    const round = currentRound(game);
    const awaitsTeacher = runningGame(room) ? lessonOf(game).awaitsTeacher : undefined;
    const forAll = remembered((message: ViewMessage): ViewMessage => {
      if (message.type === "room") return { ...message, awaitsTeacher, teams: undefined, left: undefined };
      if (message.type !== "progress" || !game || !round) return message;
      // A TV shows who has handed in, and never how they did.
      return {
        ...message,
        players: playersByStatus(room, game, round, now).finished.map(({ id }) => ({ playerId: id })),
      };
    });
    return (messages, viewer) =>
      messages.flatMap((message) => {
        const { playerId, hasKey } = viewer;
        if (message.type === "game-over" && game) return gameOverFor(viewer, game, message);
        if (message.type === "challenge" && hasKey && round) return [message, dictationOf(room, round)];
        // A count of those who have finished would hurry the rest, and cost a message to each for every answer.
        if (message.type === "progress" && playerId) return [];
        if (message.type === "challenge-results" && round && playerId && assignedIds(round).has(playerId))
          return { ...message, own: markOf(round, playerId) };
        return forAll(message);
      });
  },
};
