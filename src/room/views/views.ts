// All that each viewer may know now. Every message is built from allowed fields, and the mode then has the last word.
import { BUILD } from "../../build.ts";
import { say } from "../../messages/say.ts";
import { MODES, modeOf, pickedMode } from "../../modes/registry.ts";
import type { GameResult, StoredAward } from "../../protocol/game-result.ts";
import { ENGLISH } from "../../protocol/languages.ts";
import type { HistoryMessage, HostInfoMessage, PlayerView, RoomMessage, ViewMessage } from "../../protocol/messages.ts";
import { listName } from "../../protocol/pack.ts";
import { themeOf } from "../../protocol/themes.ts";
import type { Identity, RuleContext } from "../context.ts";
import { timingOf } from "../rules/clock.ts";
import { planFor } from "../rules/dealing.ts";
import { isNewTo } from "../rules/lead-in.ts";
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
import { rewardsOf } from "../rules/scoring.ts";
import { matesOf } from "../rules/sharing.ts";
import { teamOf, teamStandingsOf } from "../rules/teams.ts";
import {
  currentRound,
  type GameState,
  type History,
  phaseOf,
  type Room,
  runningGame,
  type Seat,
  scoredRounds,
  seatOf,
} from "../state.ts";
import { remembered } from "./remembered.ts";
import { roundViews } from "./round-views.ts";

/** The room as anyone in it may see it. `game` is the one in play or on the podium. */
function roomView(room: Room, game: GameState | null, roundCount: number, context: RuleContext): RoomMessage {
  const running = runningGame(room);
  const standIn = standInOf(room, context);
  const scores = new Map(game?.players.map(({ id, score }) => [id, score]));
  const seats = presentSeats(room, context);
  const left = game?.players.flatMap((player) => player.left ?? []) ?? [];
  const { history } = room;
  const earned = rewardsOf(game);
  const unrecorded = running ? earned : rewardsOf(null);
  const nextGameType = running?.phase === "lead-in" && running.plan[scoredRounds(running).length];
  const publicPart = (seat: Seat): NonNullable<RoomMessage["left"]>[number] => {
    const { id, name, avatarIndex } = seat;
    return { id, name, look: avatarIndex, score: scores.get(id) ?? 0, team: teamOf(room, seat) };
  };

  const players = seats.map(
    (seat): PlayerView => ({
      ...publicPart(seat),
      tier: seat.level,
      language: seat.language,
      online: isOnline(seat, context),
      host: seat.host || seat === standIn,
      owner: seat.hasKey,
      standIn: seat === standIn || undefined,
      onTv: seat.onTv,
      sharesDevice: matesOf(room, seat).length > 0 || undefined,
      teacher: seat.role && true,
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
    phase: phaseOf(room),
    mode: game?.mode ?? pickedMode(room.settings),
    paused: running !== null && running.clock.pausedAt !== null,
    locked: room.locked,
    needsKeyToAgree: room.needsKey,
    needsOwnDevices: modeOf(room).needsOwnDevices?.(room.settings) || undefined,
    needsCard: room.pupils && true,
    settings: room.settings,
    theme: themeOf(room.settings.theme, context.now),
    totalQuestions: roundCount,
    customPackSize: room.customPack.length,
    ...earned,
    tree: {
      stars: history.stars + unrecorded.stars,
      goldStars: history.goldStars + unrecorded.goldStars,
      ornaments: (history.ornaments ?? 0) + unrecorded.ornaments,
    },
    players,
    left: left.length > 0 ? left.map(publicPart) : undefined,
    tvs,
    teams: teamStandingsOf(room, game, [...seats, ...left]),
    hasLeague: room.leagueId ? true : undefined,
    leadIn:
      running && nextGameType
        ? {
            gameType: nextGameType,
            isNew: isNewTo(room, nextGameType) || undefined,
            readyIds: running.readyIds,
            ...timingOf(running.clock),
          }
        : undefined,
  };
}

function withAwardsWorded(result: GameResult<StoredAward>, language: string): GameResult {
  const standings = result.standings.map(({ award, ...standing }) => {
    if (!award) return standing;
    const word = (part: "title" | "detail"): string => say({ ...award, id: `award.${award.id}.${part}` }, language);
    return { ...standing, award: { ...award, title: word("title"), detail: word("detail") } };
  });
  return { ...result, standings };
}

function historyView({ ornaments = 0, wins, last, ...totals }: History, language: string): HistoryMessage {
  const winners = wins.map(({ name, wins }) => ({ name, wins })).sort((a, b) => b.wins - a.wins);
  return { type: "history", ...totals, ornaments, wins: winners, last: last && withAwardsWorded(last, language) };
}

function hostInfoView({ removed, seats }: Room, language: string): HostInfoMessage {
  return {
    type: "host-info",
    removed: removed.map(({ id, name }) => ({ id, name: say(name, language) })).reverse(),
    movedSeats: seats.flatMap(({ id, moved }) => (moved ? [{ playerId: id, ...moved }] : [])),
  };
}

/** A player's aids are only for that player and for hosts, so they are added to the room's message for those alone. */
function withAids(message: RoomMessage, room: Room, isShown: (playerId: string) => boolean): RoomMessage {
  const aidsOf = (id: string): PlayerView["aids"] => (isShown(id) ? seatOf(room, id)?.aids : undefined);
  return { ...message, players: message.players.map((player) => ({ ...player, aids: aidsOf(player.id) })) };
}

const greetings = new WeakMap<Identity, ViewMessage>();

/** A viewer's `joined` never changes, so it is kept from one event to the next. */
function greetingFor(identity: Exclude<Identity, { role: "guest" }>): ViewMessage {
  const you = identity.role === "tv" ? { tvId: identity.tvId } : { playerId: identity.playerId };
  const greeting = greetings.get(identity) ?? { type: "joined", ...you, build: BUILD };
  greetings.set(identity, greeting);
  return greeting;
}

export function viewsOf(room: Room, context: RuleContext): (identity: Identity, language?: string) => ViewMessage[] {
  const game = phaseOf(room) === "lobby" ? null : room.game;
  const round = currentRound(game);
  const plan = runningGame(room)?.plan ?? planFor(room, context);
  const shared = roomView(room, game, plan.length, context);
  const inRound = game && round && roundViews(room, game, round, context.now);
  const adjust = MODES[shared.mode].view?.({ room, game, plan, now: context.now });

  const inLanguage = remembered((language: string) => {
    const forAll = { ...shared, list: room.list && { ...room.list, name: say(listName(room.list), language) } };
    const gameOver: ViewMessage[] = game?.result
      ? [{ type: "game-over", ...withAwardsWorded(game.result, language) }]
      : [];
    return {
      forAll,
      forHosts: room.seats.some(({ aids }) => aids) ? withAids(forAll, room, () => true) : forAll,
      betweenGames: runningGame(room) ? [] : [...gameOver, historyView(room.history, language)],
      hostInfo: hostInfoView(room, language),
    };
  });

  return (identity, language = ENGLISH) => {
    if (identity.role === "guest" || !hasJoined(room, identity)) return [];
    const { forAll, forHosts, betweenGames, hostInfo } = inLanguage(language);
    const [seat, hosts] = [seatHeldBy(room, identity), isHost(room, identity)];
    // A teacher watches the round as a TV does.
    const playerId = seat?.role ? undefined : seat?.id;
    const messages = [
      hosts ? forHosts : seat?.aids ? withAids(forAll, room, (id) => id === seat.id) : forAll,
      ...(inRound ? inRound(playerId) : betweenGames),
      ...(hosts ? [hostInfo] : []),
    ];
    const adjusted = adjust?.(messages, { playerId, hasKey: holdsKey(room, identity) }) ?? messages;
    return [greetingFor(identity), ...adjusted];
  };
}
