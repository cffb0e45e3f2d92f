// Brings the reports up to date with a room that an earlier release stored.
import { markWord } from "../rules/marking.ts";
import type { Room, RuleContext } from "../state.ts";
import { fileWord } from "./reports.ts";
import type { ReportStore } from "./store.ts";

/** A spelling list of version 1 becomes a lasting report. That version kept no wrong tries, so a solve is a first try. */
export function withOldListFiled({ isMigrating, ...room }: Room, store: ReportStore, context: RuleContext): Room {
  const gameType = "word-scramble";
  if (!room.game?.plan.includes(gameType) || !isMigrating?.hasUnfiledList) return room;
  const { startedAt } = room.game.clock;
  const report = { id: `scramble-${room.nextId}`, kind: "scramble" as const, startedAt };
  const game = { ...room.game, report: { ...report, gameTypes: [gameType] satisfies [typeof gameType] } };
  const ended = game.rounds.filter((round) => round.gameType === gameType && round.result);
  for (const word of ended.flatMap((round) => markWord(room, game, round, {}, context)))
    fileWord(store, word, context.now);
  return { ...room, game, nextId: room.nextId + 1 };
}
