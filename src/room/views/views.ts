import { BUILD } from "../../build.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import type {
  GameOverMessage,
  HistoryMessage,
  HostInfoMessage,
  PlayerView,
  ReportMessage,
  RoomMessage,
  ViewMessage,
} from "../../protocol/messages.ts";
import type { GameType } from "../../protocol/settings.ts";
import { timingOf } from "../rules/clock.ts";
import { puzzlesIn } from "../rules/dealing.ts";
import { markedWordOf, solvedBy } from "../rules/marking.ts";
import { isFinaleNext, planFor } from "../rules/plan.ts";
import {
  hasJoined,
  holdsKey,
  isClaimed,
  isHost,
  isLive,
  isOnline,
  presentSeats,
  standInOf,
} from "../rules/presence.ts";
import { ornamentsOf, resultOf, starsOf } from "../rules/scoring.ts";
import { isTeacher, isTest, isToldTheWord } from "../rules/teacher.ts";
import { teamOf, teamStandingsOf } from "../rules/teams.ts";
import { wireSettings } from "../settings.ts";
import {
  currentRound,
  type Game,
  type History,
  type Identity,
  listLabelOf,
  phaseOf,
  type Room,
  type RuleContext,
  runningGame,
  scoredRounds,
} from "../state.ts";
import {
  challengeView,
  dictationView,
  ownResultsView,
  playerChallengeViews,
  progressViews,
  resultsView,
} from "./round-views.ts";

function roomView(room: Room, context: RuleContext): RoomMessage {
  const phase = phaseOf(room);
  const game = phase === "lobby" ? null : room.game;
  const running = runningGame(room);
  const standIn = standInOf(room, context);
  const scores = new Map(game?.players.map(({ id, score }) => [id, score]));
  const seats = presentSeats(room, context);
  const online = seats.filter((seat) => isOnline(seat, context));
  const plan = running?.plan ?? planFor(room, online, context);
  const { history } = room;
  const earned = starsOf(running);
  const nextGameType = running?.plan[scoredRounds(running).length];

  const players = seats.map(
    (seat): PlayerView => ({
      id: seat.id,
      name: seat.name,
      tier: seat.level,
      score: scores.get(seat.id) ?? 0,
      online: isOnline(seat, context),
      host: seat.host || seat === standIn,
      look: seat.avatarIndex,
      owner: seat.hasKey,
      standIn: seat === standIn || undefined,
      onTv: seat.onTv,
      teacher: isTeacher(room, running, seat) || undefined,
      aids: seat.aids,
      team: teamOf(room, seat),
      claimed: isClaimed(seat, context) || undefined,
    }),
  );
  const tvs = context.sockets.flatMap((socket) =>
    socket.identity.role === "tv" && isLive(socket, context.now)
      ? [{ id: socket.identity.tvId, host: isHost(room, socket.identity), owner: socket.identity.hasKey || undefined }]
      : [],
  );
  return {
    type: "room",
    phase,
    paused: running !== null && running.clock.pausedAt !== null,
    awaitsTeacher: running?.awaitsTeacher,
    locked: room.locked,
    settings: wireSettings(room),
    totalQuestions: plan.length,
    customPackSize: room.customPack.length,
    list: listLabelOf(room),
    ...starsOf(game),
    ornaments: ornamentsOf(game),
    tree: {
      stars: history.stars + earned.stars,
      goldStars: history.goldStars + earned.goldStars,
      ornaments: (history.ornaments ?? 0) + ornamentsOf(running),
    },
    players,
    tvs,
    teams: teamStandingsOf(room, game, seats),
    hasLeague: room.leagueId ? true : undefined,
    plan: room.settings.gameType === "game-night" ? plan : undefined,
    leadIn:
      running?.phase === "lead-in" && nextGameType
        ? { gameType: nextGameType, finale: isFinaleNext(running) || undefined, ...timingOf(running.clock) }
        : undefined,
  };
}

/** After a test, each pupil is told their own total, and nobody else's. */
function gameOverViews(room: Room, game: Game): (viewer: Viewer) => GameOverMessage {
  const shared: GameOverMessage = { type: "game-over", ...resultOf(room, game) };
  if (!isTest(game.choice)) return () => shared;
  const ended = { ...shared, test: game.choice as GameType };
  const words = game.rounds.map((round) => markedWordOf(room, game, round).shown);
  return (viewer) => {
    const reportId = holdsKey(room, viewer) && words.length > 0 ? game.report?.id : undefined;
    if (viewer.role === "tv" || !game.players.some(({ id }) => id === viewer.playerId)) return { ...ended, reportId };
    const solved = solvedBy(viewer.playerId, game.rounds);
    const toPractise = words.filter((_, index) => solved[index] === false);
    return { ...ended, reportId, own: { right: solved.filter(Boolean).length, toPractise } };
  };
}

function historyView({ gameCount, stars, goldStars, ornaments = 0, games, wins, last }: History): HistoryMessage {
  const winners = wins.map(({ name, wins }) => ({ name, wins })).sort((a, b) => b.wins - a.wins);
  return { type: "history", gameCount, stars, goldStars, ornaments, games, wins: winners, last };
}

function hostInfoView({ removed, seats }: Room): HostInfoMessage {
  return {
    type: "host-info",
    removed: removed.map(({ id, name }) => ({ id, name })).reverse(),
    movedSeats: seats.flatMap(({ id, moved }) => (moved ? [{ playerId: id, ...moved }] : [])),
  };
}

/** Of the list's own rounds. Programs also count on one after another game that had `spellingList` left on. */
function reportView(game: Game, now: number): ReportMessage {
  const isMarked = (type: GameType): boolean => PARTY_GAMES[type].marking !== undefined;
  const rounds = game.plan.some(isMarked) ? game.rounds.filter(({ gameType }) => isMarked(gameType)) : game.rounds;
  const words = rounds.map((round) => {
    const answers = puzzlesIn(game, round, now).map((puzzle) => PARTY_GAMES[round.gameType].reveal(puzzle).answer);
    return [...new Set(answers)].join(" / ");
  });
  return {
    type: "report",
    words,
    players: game.players.map(({ id, name }) => ({ name, solved: solvedBy(id, rounds) })),
  };
}

type Viewer = Exclude<Identity, { role: "guest" }>;
type ViewsFor = (viewer: Viewer) => (ViewMessage | undefined)[];

function phaseViews(room: Room, now: number): ViewsFor {
  const { game } = room;
  const round = currentRound(game);
  if (game && round) {
    const progress = progressViews(room, game, round, now);
    if (round.result) {
      const results = resultsView(game, round, round.result, now);
      return (viewer) =>
        viewer.role === "tv"
          ? [progress.forTv, results]
          : [progress.forPlayer(viewer.playerId), ownResultsView(results, round, viewer.playerId)];
    }
    const challenge = challengeView(game, round, now);
    const own = playerChallengeViews(room, game, round, now);
    const dictation = dictationView(game, round, now);
    return (viewer) =>
      viewer.role === "tv" || (game.hostSitsOut && holdsKey(room, viewer))
        ? [challenge, dictation && isToldTheWord(room, viewer) ? dictation : undefined, progress.forTv]
        : [own.get(viewer.playerId), progress.forPlayer(viewer.playerId)];
  }
  if (runningGame(room)) return () => [];
  const gameOver = game?.phase === "podium" ? gameOverViews(room, game) : undefined;
  const history = historyView(room.history);
  const report = game?.hasReport ? reportView(game, now) : undefined;
  return (viewer) => [gameOver?.(viewer), history, isHost(room, viewer) ? report : undefined];
}

/** All that each viewer may know now. Every message is built from allowed fields; none is the state with parts cut. */
export function viewsOf(room: Room, context: RuleContext): (identity: Identity) => ViewMessage[] {
  const shared = roomView(room, context);
  const forPhase = phaseViews(room, context.now);
  const hostInfo = hostInfoView(room);
  return (identity) => {
    if (identity.role === "guest" || !hasJoined(room, identity)) return [];
    const you = identity.role === "tv" ? { tvId: identity.tvId } : { playerId: identity.playerId };
    const views = [...forPhase(identity), isHost(room, identity) ? hostInfo : undefined];
    return [{ type: "joined", ...you, build: BUILD }, shared, ...views.filter((view) => view !== undefined)];
  };
}
