// A game night: a turn of each game that suits who is here, and then a finale that decides the winner.
import * as v from "valibot";
import { GAMES } from "../../games/registry.ts";
import type { ViewMessage } from "../../protocol/messages.ts";
import { GAME_TYPES, type GameType } from "../../protocol/settings.ts";
import { currentRound } from "../../room/state.ts";
import { remembered } from "../../room/views/remembered.ts";
import { marking, withoutTries } from "../lesson/marking.ts";
import type { LineUp, Mode } from "../mode.ts";
import { resultOf } from "../podium.ts";
import { crownsOf, isFinale, leadsOf, rankedByFinale, teamsByFinale } from "./finale.ts";

const NIGHT_GAMES = GAME_TYPES.filter((type) => GAMES[type].night && !GAMES[type].night.isFinale);
const FINALES = GAME_TYPES.filter((type) => GAMES[type].night?.isFinale);

function plan({ room, players, mostRounds }: LineUp): GameType[] {
  const hasReader = players.length === 0 || players.some(({ notReading }) => !notReading);
  return [...room.settings.nightGames, ...FINALES].flatMap((type) => {
    const { rounds = 1, needsReading } = GAMES[type].night ?? {};
    return hasReader || !needsReading ? Array(Math.min(rounds, mostRounds(type))).fill(type) : [];
  });
}

export const night: Mode = {
  // Rounds of a spelling list have their report in a night too.
  ...marking,
  options: {
    nightGames: {
      schema: v.pipe(
        v.array(v.picklist(NIGHT_GAMES)),
        v.check((games) => new Set(games).size === games.length, "can name each game once"),
      ),
      default: NIGHT_GAMES,
    },
  },
  isRanked: true,
  isPicked: ({ gameType }) => gameType === "game-night",
  plan,
  leads: leadsOf,

  finish(room, game) {
    const crowns = crownsOf(room, game);
    const result = { ...rankedByFinale(game, resultOf(room, game)), crowns: crowns.length > 0 ? crowns : undefined };
    return { ...withoutTries(game), result };
  },

  view({ room, game, plan }) {
    const round = currentRound(game);
    const finale = (round && isFinale(round)) || undefined;
    const adjust = remembered((message: ViewMessage): ViewMessage => {
      if (message.type === "room") {
        const { leadIn, teams } = message;
        const next = leadIn && { ...leadIn, finale: GAMES[leadIn.gameType].night?.isFinale };
        return { ...message, plan, leadIn: next, teams: game ? teamsByFinale(game, teams) : teams };
      }
      if (message.type === "challenge-results" && game)
        return {
          ...message,
          finale,
          crown: crownsOf(room, game).find(({ gameType }) => gameType === message.gameType),
        };
      return finale && "questionNumber" in message ? { ...message, finale } : message;
    });
    return (messages) => messages.map(adjust);
  },
};
