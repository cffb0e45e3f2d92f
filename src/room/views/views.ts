import { BUILD } from "../../build.ts";
import type {
  GameOverMessage,
  HistoryMessage,
  HostInfoMessage,
  PlayerView,
  RoomMessage,
  ViewMessage,
} from "../../protocol/messages.ts";
import type { GameType } from "../../protocol/settings.ts";
import { timingOf } from "../rules/clock.ts";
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
  seatHeldBy,
  standInOf,
} from "../rules/presence.ts";
import { ornamentsOf, resultOf, starsOf } from "../rules/scoring.ts";
import { isClassRoom, isTeacher, isTest, isToldTheWord } from "../rules/teacher.ts";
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
  seatOf,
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
  const left = game?.players.flatMap((player) => player.left ?? []) ?? [];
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
    needsKeyToAgree: isClassRoom(room) || undefined,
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
    left:
      left.length > 0 && !isTest(game?.choice)
        ? left.map((seat) => {
            const { id, name, avatarIndex } = seat;
            return { id, name, look: avatarIndex, score: scores.get(id) ?? 0, team: teamOf(room, seat) };
          })
        : undefined,
    tvs,
    teams: teamStandingsOf(room, game, [...seats, ...left]),
    hasLeague: room.leagueId ? true : undefined,
    plan: room.settings.gameType === "game-night" ? plan : undefined,
    leadIn:
      running?.phase === "lead-in" && nextGameType
        ? { gameType: nextGameType, finale: isFinaleNext(running) || undefined, ...timingOf(running.clock) }
        : undefined,
  };
}

/** The room's message for each viewer. A player's aids are only for that player and for hosts. */
function roomViews(room: Room, context: RuleContext): (viewer: Viewer) => RoomMessage {
  const shared = roomView(room, context);
  const withAidsOf = (isShown: (playerId: string) => boolean): RoomMessage => ({
    ...shared,
    players: shared.players.map((player) => ({
      ...player,
      aids: isShown(player.id) ? seatOf(room, player.id)?.aids : undefined,
    })),
  });
  const forHosts = room.seats.some(({ aids }) => aids) ? withAidsOf(() => true) : shared;
  return (viewer) => {
    if (isHost(room, viewer)) return forHosts;
    const seat = seatHeldBy(room, viewer);
    return seat?.aids ? withAidsOf((id) => id === seat.id) : shared;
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

type Viewer = Exclude<Identity, { role: "guest" }>;
type ViewsFor = (viewer: Viewer) => (ViewMessage | undefined)[];

function phaseViews(room: Room, now: number): ViewsFor {
  const { game } = room;
  const round = currentRound(game);
  if (game && round) {
    const progress = progressViews(room, game, round, now);
    if (round.result) {
      const results = resultsView(room, game, round, round.result, now);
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
  return (viewer) => [gameOver?.(viewer), history];
}

/** All that each viewer may know now. Every message is built from allowed fields; none is the state with parts cut. */
export function viewsOf(room: Room, context: RuleContext): (identity: Identity) => ViewMessage[] {
  const roomFor = roomViews(room, context);
  const forPhase = phaseViews(room, context.now);
  const hostInfo = hostInfoView(room);
  return (identity) => {
    if (identity.role === "guest" || !hasJoined(room, identity)) return [];
    const you = identity.role === "tv" ? { tvId: identity.tvId } : { playerId: identity.playerId };
    const views = [...forPhase(identity), isHost(room, identity) ? hostInfo : undefined];
    return [{ type: "joined", ...you, build: BUILD }, roomFor(identity), ...views.filter((view) => view !== undefined)];
  };
}
