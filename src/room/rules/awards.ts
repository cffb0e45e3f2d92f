// Something true of this game to say about each player, and about nobody else.
import type { Feat } from "../../games/party-game.ts";
import { PARTY_GAMES } from "../../games/registry.ts";
import type { Award } from "../../protocol/messages.ts";
import { lettersOf } from "../../words/letters.ts";
import { type Game, type Player, type Round, scoredRounds } from "../state.ts";
import { puzzlesIn } from "./dealing.ts";

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** How many players had more points after these rounds. */
function behindCount(game: Game, rounds: readonly Round[]): (player: Player) => number {
  const totalOf = ({ id }: Player): number => rounds.reduce((sum, { result }) => sum + (result?.points[id] ?? 0), 0);
  const totals = game.players.map(totalOf);
  return (player) => totals.filter((total) => total > totalOf(player)).length;
}

function playerFeats(game: Game, rounds: readonly Round[]): Feat[] {
  const halfway = behindCount(game, rounds.slice(0, Math.ceil(rounds.length / 2)));
  const atEnd = behindCount(game, rounds);
  return game.players.flatMap((player) => {
    const { id: playerId, lettersGiven = 0, bonusWords = 0 } = player;
    const places = rounds.flatMap(({ result }) => result?.placements.filter((own) => own.playerId === playerId) ?? []);
    const firsts = places.filter(({ place, helped }) => place === 1 && !helped).length;
    const isFlawless = rounds.every(({ result }) =>
      (result?.flawlessIds ?? result?.placements.map((own) => own.playerId))?.includes(playerId),
    );
    const climb = halfway(player) - atEnd(player);
    const feats: [title: string, merit: number, detail: string][] = [
      ["Kindest helper", lettersGiven, `Gave ${counted(lettersGiven, "letter")} to others`],
      ["Best comeback", climb, `Climbed ${counted(climb, "place")} in the second half`],
      ["Tree trimmer", bonusWords, `Hung ${counted(bonusWords, "ornament")}`],
      ["Quickest off the mark", firsts, `Came first in ${counted(firsts, "round")}`],
      ["Never missed", rounds.length > 1 && isFlawless ? 1 : 0, `Got everything right in all ${rounds.length} rounds`],
    ];
    return feats.map(([title, merit, detail]) => ({ playerId, title, merit, detail }));
  });
}

function roundFeats(game: Game, round: Round, number: number): Feat[] {
  const rules = PARTY_GAMES[round.gameType];
  const { placements = [] } = round.result ?? {};
  const lengths = rules.feats
    ? []
    : puzzlesIn(game, round, 0).flatMap((puzzle) => {
        const { length } = lettersOf(rules.reveal(puzzle).answer);
        const solverIds = puzzle.playerIds.filter((id) => round.solverIds.includes(id));
        return solverIds.map((playerId) => ({
          playerId,
          title: "Longest word",
          merit: length,
          detail: `Solved one of ${length} letters`,
        }));
      });
  const solves = placements.map(({ playerId, place, points, helped }) => {
    const title =
      (!helped && [`Star of round ${number}`, `So close in round ${number}`][place - 1]) || `Cracked round ${number}`;
    return { playerId, title, merit: 1, detail: `Won ${points} points in it`, minor: true };
  });
  return [...lengths, ...solves];
}

/** Only the best of each title, so that "longest" and "kindest" are true. */
export function bestFeats(game: Game): Feat[] {
  const rounds = scoredRounds(game).filter(({ result }) => result);
  const ids = new Set(game.players.map(({ id }) => id));
  const byGame = [...Map.groupBy(rounds, ({ gameType }) => gameType)];
  const feats = [
    ...playerFeats(game, rounds).filter(({ title }) => title === "Never missed"),
    ...byGame.flatMap(([type, own]) => PARTY_GAMES[type].feats?.(own, ids) ?? []),
    ...playerFeats(game, rounds).filter(({ title }) => title !== "Never missed"),
    ...rounds.flatMap((round, index) => roundFeats(game, round, index + 1)),
  ].filter(({ playerId }) => ids.has(playerId));
  return [...Map.groupBy(feats, ({ title }) => title).values()].flatMap((contenders) => {
    const best = Math.max(1, ...contenders.map(({ merit }) => merit));
    return contenders.filter(({ merit }) => merit === best);
  });
}

/** No title is given twice. Those with the fewest to choose from choose first. */
export function awardsOf(feats: readonly Feat[]): Map<string, Award> {
  const awards = new Map<string, Award>();
  const taken = new Set<string>();
  for (const isMinor of [false, true]) {
    const byPlayer = Map.groupBy(
      feats.filter(({ minor = false }) => minor === isMinor),
      ({ playerId }) => playerId,
    );
    for (const [playerId, own] of [...byPlayer].sort(([, a], [, b]) => a.length - b.length)) {
      const feat = awards.has(playerId) ? undefined : own.find(({ title }) => !taken.has(title));
      if (!feat) continue;
      taken.add(feat.title);
      awards.set(playerId, { title: feat.title, detail: feat.detail });
    }
  }
  return awards;
}
