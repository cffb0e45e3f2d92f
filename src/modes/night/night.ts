// A game night: a turn of each game that suits who is here, and then a finale that decides the winner.
import * as v from "valibot";
import { ON } from "../../games/kit/options.ts";
import { GAMES } from "../../games/registry.ts";
import type { ViewMessage } from "../../protocol/messages.ts";
import { currentRound } from "../../room/state.ts";
import { remembered } from "../../room/views/remembered.ts";
import { marking, withoutTries } from "../lesson/marking.ts";
import type { Mode } from "../mode.ts";
import { resultOf } from "../podium.ts";
import { crownsOf, gridOf, isFinale, rankedByFinale, teamsByFinale } from "./finale.ts";
import { minutesOf, mostTurnsIn, NIGHT_GAMES, planNight } from "./plan.ts";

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
      implies: { autoNight: false },
    },
    autoNight: ON,
  },
  isRanked: true,
  isPicked: ({ gameType }) => gameType === "game-night",
  isBrief: true,
  needsOwnDevices: ({ spellingList }) => spellingList,
  plan: planNight,

  headStarts(room, game) {
    const round = currentRound(game);
    return round && isFinale(round) ? gridOf(room, game) : undefined;
  },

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
        const next = leadIn && { ...leadIn, finale: GAMES[leadIn.gameType].night?.kind === "finale" || undefined };
        const here = message.players.filter(({ online }) => online);
        const minutes = Math.round(minutesOf(plan, here.length, mostTurnsIn(room, here)));
        const grid = game ? gridOf(room, game) : undefined;
        return { ...message, plan, minutes, grid, leadIn: next, teams: game ? teamsByFinale(game, teams) : teams };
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
