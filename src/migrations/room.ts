// Reads a room that any release stored. It is apart from src/room because old formats name particular games.
import { type RoundV1, scoreByPlace } from "../games/kit/by-level.ts";
import { PACE_FORMAT } from "../games/kit/pace.ts";
import { GAMES } from "../games/registry.ts";
import type { Level } from "../protocol/levels.ts";
import { format, NewerVersionError, type Versioned } from "../protocol/migrations.ts";
import type { GameType, Settings } from "../protocol/settings.ts";
import { DEFAULT_SETTINGS } from "../room/settings.ts";
import type { Room, Round } from "../room/state.ts";
import { toVersion3 } from "./room-3.ts";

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
    options: {},
    hasChosenRounds: room.settings.totalQuestions !== 5 || undefined,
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

export const ROOM_FORMAT = format<Room>("room", [toVersion2, toVersion3]);

/** A game's migration is given the whole round, and the room's part of it is then put back. */
function readRound(round: Round): Round {
  const { id, gameType, version, botMoves, result, warmUp, drafts } = round;
  const own = GAMES[gameType].format;
  if (version === own.version) return round;
  return {
    ...own.read({ version, value: round }),
    id,
    gameType,
    version: own.version,
    botMoves,
    result,
    warmUp,
    drafts,
  };
}

export function readRoom(versioned: Versioned): Room {
  const room = ROOM_FORMAT.read(versioned);
  // A later release may add a game or a setting with no new version. This one must not open that room and overwrite it.
  const { gameType, nightGames = [] } = room.settings;
  const games = [...(gameType === "game-night" ? [] : [gameType]), ...nightGames, ...(room.game?.plan ?? [])];
  const unknown =
    Object.keys(room.settings).find((name) => !(name in DEFAULT_SETTINGS)) ?? games.find((type) => !(type in GAMES));
  if (unknown) throw new NewerVersionError(`Stored room has ${unknown}, which is not known`);
  for (const [type, kept] of Object.entries(room.memory ?? {})) GAMES[type as GameType]?.memory?.format.read(kept);
  for (const { pace } of room.seats) if (pace) PACE_FORMAT.read(pace);
  const game = room.game && { ...room.game, rounds: room.game.rounds.map(readRound) };
  return { ...room, settings: { ...DEFAULT_SETTINGS, ...room.settings }, game };
}
