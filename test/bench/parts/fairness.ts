import { measure as simulate, winsByDawdling } from "../../rules/room/fairness/evening.ts";
import { FAMILIES, randomFamily } from "../../rules/room/fairness/players.ts";
import { seededRandom } from "../../support/random.ts";
import { check, report, sum } from "../support/report.ts";

const RACE = "sleigh-race";
const HABITS = { quicker: () => ({ slowness: 0.75 }) };
/** The most that a round trip takes, on a good link and on a bad one. */
const LAGS_MS = [0, 500];
const RANDOM_SIZES = [2, 3, 5, 8, 15, 30];

const listed = (values: number[]) => values.map((value) => value.toFixed(2)).join(" ");
const percents = (values: number[]) => values.map((value) => `${Math.round(100 * value)}%`).join(" ");
const within = (values: number[], least: number, most: number) =>
  values.every((value) => value >= least && value <= most);

/** Only the race is meant to meet the targets. The other games are shown beside it. */
function reportTargets(gameType: string, { first, later, quicker }): void {
  const say = (name, figure, target, isMet) =>
    gameType === RACE ? check(name, figure, target, isMet) : report(name, figure);
  const [wins, waiting, unfinished] = ["wins", "waiting", "unfinished"].map((field) =>
    later.map((player) => player[field]),
  );
  const firstWins = first.map((player) => player.wins);
  say("  wins from the second game, × an even share", listed(wins), "0.5 to 1.6", within(wins, 0.5, 1.6));
  say("  wins in the first game", listed(firstWins), "0.3 to 1.9", within(firstWins, 0.3, 1.9));
  if (quicker) {
    const gains = quicker.map((own, index) => own / wins[index]);
    say(
      "  wins when 25% quicker, × their usual",
      listed(gains).replace(/NaN|Infinity/g, "–"),
      "≥ 2",
      gains.every((gain) => gain >= 2),
    );
  }
  say("  waiting, of the round", percents(waiting), "≤ 35%", within(waiting, 0, 0.35));
  say("  runs unfinished", percents(unfinished), "≤ 8%", within(unfinished, 0, 0.08));
}

/** Each family is new, so its players are pooled: the slower half of each room, then the quicker. */
function measureRandom(gameType: string, size: number, playerCount: number) {
  const rooms = Array.from({ length: Math.ceil(playerCount / size) }, (_, count) => {
    const seed = 1000 * size + count;
    const family = randomFamily(size, seededRandom(seed)).sort((one, other) => other.a - one.a);
    return simulate(family, { gameType }, { rooms: 1, seed });
  });
  const pooled = (games: string) =>
    [
      [0, Math.floor(size / 2)],
      [Math.floor(size / 2), size],
    ].map((half) => {
      const players = rooms.flatMap((room) => room[games].slice(...half));
      const mean = (field: string) => sum(players.map((player) => player[field])) / players.length;
      return { wins: mean("wins"), waiting: mean("waiting"), unfinished: mean("unfinished") };
    });
  return { first: pooled("first"), later: pooled("later") };
}

/** The teenager is the strongest in each family, and Six the weakest. */
function measureNight(name: string, family, mostLagMs: number): void {
  const { first, later } = simulate(family, { gameType: "game-night" }, { rooms: 400, laterGames: 1, mostLagMs });
  const teenager = family.findIndex((player) => player.name === "Teenager");
  for (const [which, players] of Object.entries({ first, second: later })) {
    const wins = players.map((player) => player.wins);
    report(`game-night: ${name}, ${which} night, lag up to ${mostLagMs} ms, 400 rooms`, listed(wins));
    check(
      "  the strongest player's wins",
      listed([wins[teenager]]),
      "over 1, to 2",
      wins[teenager] > 1 && wins[teenager] <= 2,
    );
    check("  the weakest player's", listed([wins[0]]), "≥ 0.4", wins[0] >= 0.4);
  }
}

export function measure(): void {
  report("Every player is simulated", "figures are for each player, in the order named");
  // The model says nothing of who is funny, so the games of talk and writing are only a part of the night.
  for (const gameType of ["word-scramble", "nag-a-ram", "ghotidle", RACE]) {
    const rooms = gameType === RACE ? 200 : 30;
    for (const [name, family] of Object.entries(FAMILIES)) {
      report(`${gameType}: ${name}, ${rooms} rooms`, family.map((player) => player.name).join(", "));
      const { first, later, winsWith } = simulate(family, { gameType }, { rooms, laterGames: 3, habits: HABITS });
      reportTargets(gameType, { first, later, quicker: winsWith.quicker });
      if (gameType !== RACE) continue;
      report(`${gameType}: ${name}, lag up to ${LAGS_MS[1]} ms`, "");
      const lagged = simulate(family, { gameType }, { rooms, laterGames: 3, habits: HABITS, mostLagMs: LAGS_MS[1] });
      reportTargets(gameType, { ...lagged, quicker: lagged.winsWith.quicker });
      const teenager = family.findIndex((player) => player.name === "Teenager");
      const dawdling = [0, 1].map((questionNumber) => winsByDawdling(family, teenager, { rooms: 100, questionNumber }));
      report("  the teenager's wins, 3× slow in the warm-up; in round 1", listed(dawdling));
    }
    for (const size of gameType === RACE ? RANDOM_SIZES : [5]) {
      report(`${gameType}: random families of ${size}`, "the slower half, the quicker half");
      reportTargets(gameType, measureRandom(gameType, size, gameType === RACE ? 450 : 100));
    }
  }
  for (const [name, family] of Object.entries(FAMILIES)) for (const lagMs of LAGS_MS) measureNight(name, family, lagMs);
}
