import type { RoomClient } from "./room-client.ts";

/** Every stage of Say It and Stands For. */
export const PARTY_STAGES = [
  ["say-it", "ready"],
  ["say-it", "speak"],
  ["stands-for", "write"],
  ["stands-for", "show"],
  ["stands-for", "vote"],
] as const;

/** What a player does in a stage of Say It or Stands For. Resolves to the error that it drew, if any. */
export async function takePart(player: RoomClient) {
  const { roundId, stage, finished, offered, candidates, wordNumber, guesserIds } = player.challenge;
  if (finished) return undefined;
  if (stage === "ready") return player.command("begin-turn", { roundId });
  if (stage === "speak") return player.command("got-it", { roundId, wordNumber, playerId: guesserIds[0] });
  if (stage === "show") return player.command("pass", { roundId });
  const verdict = await player.submit(offered?.map(([{ word }]) => word).join(" ") ?? candidates[0]);
  return verdict.correct ? undefined : verdict;
}
