import type { Settings } from "../../src/protocol/settings.ts";
import type { RoomClient, TestRoom } from "./room-client.ts";

/** Words that can't turn up in a frame by chance, long enough for "close enough". */
export const ODD_PACK = [
  { word: "zorblax", tier: "young", hint: "A friendly moon beast" },
  { word: "quivmed", tier: "young", hint: "How jelly feels" },
  { word: "vexwold", tier: "middle", hint: "A windy hill" },
  { word: "jyzmoth", tier: "middle", hint: "It eats scarves" },
  { word: "kwyjebolz", tier: "teen", hint: "A large ape" },
  { word: "plövzéyd", tier: "teen", hint: "Covered in snow" },
];

/** Between them, all three games and every extra. */
export const VARIANTS: [name: string, settings: Partial<Settings>][] = [
  ["Word Scramble, typed and with no hints", { tiles: false, hints: false }],
  [
    "Word Scramble with its extras",
    { tiles: true, keepFirstLetter: true, growingHints: true, speedBonus: true, closeEnough: true },
  ],
  ["a spelling list", { spellingList: true, hostPlays: true }],
  ["Nag a Ram", { gameType: "nag-a-ram" }],
  ["Ghotidle", { gameType: "ghotidle" }],
];

/** A try that fails. Where the game remembers tries, it is one that is remembered. */
export function nearMiss(player: RoomClient): string {
  const { gameType, base } = player.challenge;
  if (gameType === "ghotidle") return "rhythms";
  return gameType === "nag-a-ram" ? base : `${player.answer}q`;
}

export async function seatThreeLevels(room: TestRoom) {
  await room.setPack(ODD_PACK);
  const tv = await room.hostTv();
  const ann = await room.player("Ann", { tier: "young" });
  const ben = await room.player("Ben", { tier: "middle" });
  const cat = await room.player("Cat", { tier: "teen", hostKey: room.hostKey });
  await room.flush();
  return { tv, ann, ben, cat };
}

/** The latest message of each type that describes the room, without the time at which it was sent. */
export function screenOf(viewer: RoomClient) {
  const views = viewer.all(({ type }) => type !== "error" && type !== "answer-submitted");
  return Object.fromEntries(views.map(({ now: _, ...view }) => [view.type, view]));
}
