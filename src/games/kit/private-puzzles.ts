// For games that deal one puzzle to many. Players who share a device can see each other's tiles, so each gets their own.
import type { DealContext, GameData, GameRules } from "../game-rules.ts";

/** Deals the round again for each player who shares a device, and keeps only the puzzle that would be theirs. */
export function withPrivatePuzzles<Data extends GameData>(game: GameRules<Data>): GameRules<Data> {
  return {
    ...game,
    turnKind: () => "timed",

    assign(player, round, context) {
      const inRound = round.assignments.flatMap((own) => game.cards({ ...own, round })).map(({ key }) => key);
      const avoiding = (earlier: readonly string[]): DealContext<Data> => ({
        ...context,
        shown: { ...context.shown, thisGame: [...earlier, ...inRound] },
      });
      const unseen = avoiding(context.shown.thisGame);
      // A report must be of one word for everyone.
      if (!player.sharesDevice || game.marking?.kind(context.options))
        return game.assign(player, round, round.assignments.some(({ isPrivate }) => isPrivate) ? unseen : context);

      // The round's own puzzles stay in sight under other ids, so that the new one gives none of them away.
      const others = round.assignments.map((own) => ({ ...own, id: `${own.id} taken` }));
      const shipped = { pack: context.shippedPackIn(player.language), packIn: context.shippedPackIn };
      // A short list can run out. A shipped word then stands in, or at the last one from an earlier round.
      for (const dealing of [unseen, { ...unseen, ...shipped }, avoiding([])]) {
        const fresh = game.deal(dealing)?.assignments;
        const own = fresh && game.assign(player, { ...round, assignments: [...fresh, ...others] }, dealing);
        if (own) return { ...own, id: `${own.id} for ${player.id}`, playerIds: [], isPrivate: true };
      }
      return game.assign(player, round, context);
    },
  };
}
