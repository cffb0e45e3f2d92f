// Awards: something true of this game to say about each player, and about nobody else.
import type { Feat } from "../games/game-rules.ts";
import type { StoredAward } from "../protocol/game-result.ts";
import type { Player, Round } from "../room/state.ts";

/** Gives, for a player, how many others had more points after these rounds. */
function countAhead(players: readonly Player[], rounds: readonly Round[]): (player: Player) => number {
  const totalOf = ({ id }: Player): number => rounds.reduce((sum, { result }) => sum + (result?.points[id] ?? 0), 0);
  const totals = players.map(totalOf);
  return (player) => totals.filter((total) => total > totalOf(player)).length;
}

function countedFeat({ id: playerId }: Player, id: Feat["id"], count: number): Feat {
  return { playerId, id, params: { count }, merit: count };
}

function flawlessFeats(players: readonly Player[], rounds: readonly Round[]): Feat[] {
  const isFlawless = ({ id }: Player): boolean =>
    rounds.every(({ result }) =>
      (result?.flawlessIds ?? result?.placements.map(({ playerId }) => playerId))?.includes(id),
    );
  return rounds.length > 1
    ? players.filter(isFlawless).map((one) => countedFeat(one, "neverMissed", rounds.length))
    : [];
}

function playerFeats(players: readonly Player[], rounds: readonly Round[]): Feat[] {
  const halfway = countAhead(players, rounds.slice(0, Math.ceil(rounds.length / 2)));
  const atEnd = countAhead(players, rounds);
  const firsts = rounds.flatMap(
    ({ result }) => result?.placements.filter((own) => own.place === 1 && !own.helped) ?? [],
  );
  return players.flatMap((player) => [
    countedFeat(player, "kindestHelper", player.lettersGiven ?? 0),
    countedFeat(player, "bestComeback", halfway(player) - atEnd(player)),
    countedFeat(player, "treeTrimmer", player.bonusWords ?? 0),
    countedFeat(player, "quickestOffTheMark", firsts.filter(({ playerId }) => playerId === player.id).length),
  ]);
}

function roundFeats({ result }: Round, index: number): Feat[] {
  return (result?.placements ?? []).map(({ playerId, place, points, helped }) => {
    const id = (!helped && (["starOfRound", "soClose"] as const)[place - 1]) || "crackedRound";
    return { playerId, id, params: { round: index + 1, points }, merit: 1, instance: index };
  });
}

function awardKeyOf({ id, instance }: Feat): string {
  return `${id} ${instance}`;
}

/** Gives each player at most one award, and no award twice. Those with the fewest to choose from choose first. */
export function awardsOf(
  players: readonly Player[],
  rounds: readonly Round[],
  ofGames: Feat[],
): Map<string, StoredAward> {
  const all = [
    ...flawlessFeats(players, rounds),
    ...ofGames,
    ...playerFeats(players, rounds),
    ...rounds.flatMap(roundFeats),
  ];
  const standing = all.filter(({ playerId }) => players.some(({ id }) => id === playerId));
  // Only the best feat of each kind counts, so that "longest" and "kindest" are true.
  const feats = [...Map.groupBy(standing, awardKeyOf).values()].flatMap((contenders) => {
    const best = Math.max(1, ...contenders.map(({ merit }) => merit));
    return contenders.filter(({ merit }) => merit === best);
  });
  const awards = new Map<string, StoredAward>();
  const taken = new Set<string>();
  for (const isMinor of [false, true]) {
    const due = feats.filter(({ instance }) => (instance !== undefined) === isMinor);
    const byPlayer = [...Map.groupBy(due, ({ playerId }) => playerId)];
    for (const [playerId, own] of byPlayer.sort(([, a], [, b]) => a.length - b.length)) {
      const feat = awards.has(playerId) ? undefined : own.find((one) => !taken.has(awardKeyOf(one)));
      if (!feat) continue;
      taken.add(awardKeyOf(feat));
      awards.set(playerId, { id: feat.id, params: feat.params });
    }
  }
  return awards;
}
