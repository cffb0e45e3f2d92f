import { puzzleOf } from "../../games/kit/puzzles.ts";
import { GAMES } from "../../games/registry.ts";
import { say } from "../../messages/say.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import { currentRound, type Room, runningGame, seatOf, withRound } from "../state.ts";
import { elapsedMs } from "./clock.ts";
import { momentOf } from "./dealing.ts";
import { play } from "./moves.ts";
import { playersByStatus } from "./presence.ts";
import { addSeat } from "./seats.ts";

const BOT_LEVELS = ["young", "teen"] as const;
const HURRIED_MOVE_MS = 900;

/** Seats the preview's bots. They live in the room, since no device may know an answer, and no token opens their seats. */
export function seatBots(room: Room, now: number, language?: string): Room {
  return BOT_LEVELS.reduce((seated, level) => {
    const name = say(text(`room.bot.${level}`), language);
    const nameKey = name.toLowerCase().replaceAll(" ", "");
    return addSeat(seated, { tokenHash: "", name, nameKey, level, host: false, bot: true }, now);
  }, room);
}

/** Makes a move that is due, or else plans one for each bot that lacks it. Bots hurry once every person has finished. */
export function moveBots(room: Room, context: RuleContext): Room {
  const game = runningGame(room);
  const round = currentRound(game);
  if (!room.preview || !game || !round || round.result || game.clock.pausedAt !== null) return room;
  const nowMs = elapsedMs(game.clock, context.now);
  const { awaited } = playersByStatus(room, game, round, context.now);
  const bots = awaited.filter(({ id }) => seatOf(room, id)?.bot);
  const latestMs = bots.length === awaited.length ? nowMs + HURRIED_MOVE_MS : Number.POSITIVE_INFINITY;

  const moves = bots.flatMap(({ id }) => {
    const planned = round.botMoves.find(({ playerId }) => playerId === id);
    if (planned) return planned.atMs > latestMs ? { ...planned, atMs: latestMs } : planned;
    const puzzle = puzzleOf(momentOf(room, game, round, context.now), id);
    const { botMove } = GAMES[round.gameType];
    if (!puzzle || !botMove) return [];
    const { afterMs, ...move } = botMove(puzzle, round.attempts[id]?.state, context.random);
    return { ...move, playerId: id, atMs: Math.min(latestMs, nowMs + Math.max(1, afterMs)) };
  });
  const [first, ...later] = moves.sort((a, b) => a.atMs - b.atMs);
  if (first && first.atMs <= nowMs) {
    const [played] = play(room, game, { ...round, botMoves: later }, first, context);
    return moveBots({ ...room, game: withRound(game, played) }, context);
  }
  const isAsPlanned = moves.length === round.botMoves.length && moves.every((move) => round.botMoves.includes(move));
  return isAsPlanned ? room : { ...room, game: withRound(game, { ...round, botMoves: moves }) };
}
