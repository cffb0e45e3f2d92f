import { withShown } from "../../games/deck.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import type { Scene } from "../scene.ts";
import { currentRound, type Game, type Room, runningGame, withRound } from "../state.ts";
import { isOnline } from "./presence.ts";
import { canPlay, tierOf, turnOf } from "./table.ts";

function enterGame(room: Room, game: Game, scene: Scene): Game {
  const entered = new Set(game.players.map(({ id }) => id));
  const newcomers = room.seats
    .filter((seat) => !entered.has(seat.id) && isOnline(seat, scene))
    .map((seat) => ({ id: seat.id, name: seat.name, tier: tierOf(room, seat), score: 0, offlineSince: null }));
  return newcomers.length === 0 ? game : { ...game, players: [...game.players, ...newcomers] };
}

/** A word is used up only here, when it is first shown to someone. */
function enterRound(room: Room, game: Game, now: number): Room {
  const round = currentRound(game);
  if (!round || round.ending) return room;
  const inGame = new Set(game.players.map(({ id }) => id));
  const dealtIn = new Set(round.playerIds);
  const seats = room.seats.filter(
    (seat) => inGame.has(seat.id) && !dealtIn.has(seat.id) && canPlay(seat, round.gameType),
  );
  if (seats.length === 0) return room;

  let { timesShown } = room;
  const shown = [...game.shown];
  for (const tier of new Set(seats.map((seat) => tierOf(room, seat)))) {
    const card = PARTY_GAMES[round.gameType].card(turnOf(game, round, tier, now));
    if (shown.includes(card.key)) continue;
    shown.push(card.key);
    timesShown = withShown(timesShown, card);
  }
  const playerIds = [...round.playerIds, ...seats.map(({ id }) => id)];
  return { ...room, timesShown, game: withRound({ ...game, shown }, { ...round, playerIds }) };
}

/** Brings everyone online into the running game and its round, whether they came first or late. */
export function enterPlayers(room: Room, scene: Scene): Room {
  const running = runningGame(room);
  if (!running) return room;
  const game = enterGame(room, running, scene);
  return enterRound(game === running ? room : { ...room, game }, game, scene.now);
}
