import { PARTY_GAMES } from "../../games/registry.ts";
import type { Scene } from "../scene.ts";
import { type Game, type RivalMove, type Room, type Round, seatOf, withRound } from "../state.ts";
import { play } from "./answers.ts";
import { elapsedMs } from "./clock.ts";
import { addSeat } from "./seats.ts";
import { tierOf, turnOf } from "./table.ts";
import { waitingIn } from "./waiting.ts";

const RIVALS = [
  { name: "Holly (robot)", tier: "young" },
  { name: "Robin (robot)", tier: "teen" },
] as const;
/** A rival solves between these shares of the round: beatable, but not by dawdling. */
const SOLVES_BETWEEN = { from: 0.12, to: 0.45 };
const HURRIED_MOVE_MS = 900;

/** The preview's rivals live in the room, since no device may know an answer. No token opens their seats. */
export function seatRivals(room: Room, now: number): Room {
  return RIVALS.reduce((seated, { name, tier }) => {
    const rival = { tokenHash: "", name, nameKey: name.toLowerCase().replace(" ", ""), tier };
    return addSeat(seated, { ...rival, host: false, simulated: true }, now);
  }, room);
}

export function planRivalMoves(room: Room, game: Game, round: Round, roundMs: number, scene: Scene): RivalMove[] {
  const rules = PARTY_GAMES[round.gameType];
  const moves = room.seats
    .filter((seat) => seat.simulated)
    .flatMap((seat) => {
      const turn = turnOf(game, round, tierOf(room, seat), scene.now);
      const answers = [...(rules.decoys?.(turn, scene.random) ?? []), rules.reveal(turn).answer];
      const solvedAtMs = roundMs * (SOLVES_BETWEEN.from + scene.random() * (SOLVES_BETWEEN.to - SOLVES_BETWEEN.from));
      const stepMs = Math.round(solvedAtMs / answers.length);
      return answers.map((answer, index) => ({ playerId: seat.id, atMs: stepMs * (index + 1), answer }));
    });
  return moves.sort((a, b) => a.atMs - b.atMs);
}

/** Makes the moves that are due. Once every person has finished, the next move is brought forward. */
export function playRivals(room: Room, game: Game, round: Round, now: number): Game {
  const [move, ...later] = round.rivalMoves;
  if (!move) return game;
  const nowMs = elapsedMs(game.clock, now);
  const wasRemoved = !seatOf(room, move.playerId);
  if (wasRemoved || move.atMs <= nowMs) {
    const rest = { ...round, rivalMoves: later };
    const [played] = wasRemoved ? [rest] : play(game, rest, move.playerId, move.answer, now);
    return playRivals(room, withRound(game, played), played, now);
  }
  const onlyRivalsLeft = waitingIn(room, game, round, now).awaited.every(({ id }) => seatOf(room, id)?.simulated);
  if (!onlyRivalsLeft || move.atMs <= nowMs + HURRIED_MOVE_MS) return game;
  return withRound(game, { ...round, rivalMoves: [{ ...move, atMs: nowMs + HURRIED_MOVE_MS }, ...later] });
}
