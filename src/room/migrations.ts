import { type RoundV1, scoreByPlace } from "../games/by-level.ts";
import { PARTY_GAMES } from "../games/registry.ts";
import type { Level } from "../protocol/levels.ts";
import { format, NewerVersionError, type Versioned } from "../protocol/migrations.ts";
import type { GameType, Settings } from "../protocol/settings.ts";
import { storedSettings, USUAL_ROUNDS, wireSettings } from "./settings.ts";
import type { Game, Room, Round } from "./state.ts";

interface StoredRoundV1 extends Pick<RoundV1<unknown, unknown>, "deal"> {
  id: string;
  gameType: GameType;
  playerIds: string[];
  plays: Record<string, { bonus: number }>;
  solves: { playerId: string; rankKey: number; multiplier: number; bonus: number }[];
  ending?: object;
}

type PlayerV1 = { id: string; name: string; tier: Level };

interface RoomV1 {
  settings: Settings;
  seats: { id: string; nameKey: string; tier: Level; look: number; simulated?: true; claimHash?: string }[];
  removedHashes: string[];
  lasting: boolean;
  timesShown: Record<string, object>;
  game: { players: PlayerV1[]; rounds: StoredRoundV1[] } | null;
}

/** The deal and the tries stay at version 1, for their game to migrate. Bots plan their moves afresh. */
function roundToVersion2(round: StoredRoundV1, players: PlayerV1[]): object {
  const { id, gameType, deal, playerIds, plays, solves, ending } = round;
  const ranked = new Map(solves.toSorted((a, b) => a.rankKey - b.rankKey).map((solve) => [solve.playerId, solve]));
  const { placements, points } = scoreByPlace([...ranked.keys()], (won, playerId) => {
    const { multiplier = 1, bonus = 0 } = ranked.get(playerId) ?? {};
    return won * multiplier + bonus;
  });
  for (const [playerId, { bonus }] of Object.entries(plays)) points[playerId] ??= bonus;
  const own = { deal, plays, solves, players: players.filter((player) => playerIds.includes(player.id)) };
  return {
    id,
    gameType,
    version: 1,
    botMoves: [],
    result: ending && { ...ending, placements, points, star: solves.length > 0 },
    ...own,
  };
}

function toVersion2({ seats, removedHashes, timesShown, game, ...room }: RoomV1): object {
  const decks = Object.entries(timesShown).map(([deck, counts]) => [deck.replace("scramble/", "pack/"), counts]);
  return {
    ...room,
    // Reading sorts the games' options out of the settings.
    options: {},
    hasChosenRounds: room.settings.totalQuestions !== USUAL_ROUNDS || undefined,
    seats: seats.map(({ tier, look, simulated, claimHash, ...seat }) => ({
      ...seat,
      level: tier,
      avatarIndex: look,
      bot: simulated,
      hasPlayed: room.lasting || undefined,
      claim: claimHash && { tokenHash: claimHash, host: false },
    })),
    removed: removedHashes.map((deviceHash, index) => ({
      id: `removed${index}`,
      name: "A removed player",
      deviceHash,
    })),
    timesShown: Object.fromEntries(decks),
    game: game && {
      ...game,
      players: game.players.map(({ tier: _, ...player }) => ({
        ...player,
        nameKey: seats.find(({ id }) => id === player.id)?.nameKey ?? player.name.toLowerCase(),
      })),
      rounds: game.rounds.map((round) => roundToVersion2(round, game.players)),
    },
  };
}

type RoomV2 = Omit<Room, "game"> & { game: (Game & { hasReport: boolean }) | null };

/** Version 2 kept a finale's distances only in its lanes, and a spelling list of version 1 had no lasting report. */
function toVersion3({ game: old, ...room }: RoomV2): Room {
  if (!old) return { ...room, game: null, isMigrating: { hasUnfiledList: false } };
  const { hasReport, ...game } = old;
  const rounds = game.rounds.map((round) => {
    if (!round.finale || !round.result) return round;
    const lanes = Object.entries(round.attempts as Record<string, { state?: { distance: number } }>);
    const distances = Object.fromEntries(lanes.map(([id, { state }]) => [id, state?.distance ?? 0]));
    return { ...round, result: { ...round.result, distances } };
  });
  return { ...room, game: { ...game, rounds }, isMigrating: { hasUnfiledList: hasReport && !game.report } };
}

export const ROOM_FORMAT = format<Room>("room", [toVersion2, toVersion3]);

function readRound(round: Round): Round {
  const { id, gameType, version, botMoves, result } = round;
  const own = PARTY_GAMES[gameType].format;
  if (version === own.version) return round;
  // A game's migration is given the whole round, and the room's part of it is then put back.
  const { warmUp, finale, pictureWord, gifts } = round;
  return {
    ...own.read({ version, value: round }),
    id,
    gameType,
    version: own.version,
    botMoves,
    result,
    warmUp,
    finale,
    pictureWord,
    gifts,
  };
}

/** A later release may add a game or a setting with no new version. Reading those away would overwrite them. */
function checkAllIsKnown(stored: Room, read: Room): void {
  const known = { ...wireSettings(read), ...PARTY_GAMES };
  const unknown = Object.keys({ ...wireSettings(stored), ...stored.options }).find((name) => !(name in known));
  if (unknown) throw new NewerVersionError(`Stored room has ${unknown}, which is not known`);
  for (const { memory = {} } of stored.seats) {
    for (const [type, kept] of Object.entries(memory)) PARTY_GAMES[type as GameType].memory?.format.read(kept);
  }
}

export function readRoom(versioned: Versioned): Room {
  const stored = ROOM_FORMAT.read(versioned);
  const room = { ...stored, ...storedSettings(wireSettings(stored)) };
  checkAllIsKnown(stored, room);
  return { ...room, game: room.game && { ...room.game, rounds: room.game.rounds.map(readRound) } };
}
