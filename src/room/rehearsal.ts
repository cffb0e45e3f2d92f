import { isRefusal } from "../protocol/refusal.ts";
import { GAME_TYPES } from "../protocol/settings.ts";
import { PROTOCOL_VERSION } from "../protocol/socket.ts";
import { hashSecret } from "../secrets.ts";
import { parseFrame } from "./frames.ts";
import { createRoom } from "./rules/lifetime.ts";
import { type Step, step, tick } from "./rules/step.ts";
import { nextWakeAt } from "./rules/wake.ts";
import type { Link, Scene } from "./scene.ts";
import { currentRound, phaseOf, type Room } from "./state.ts";
import { changeFinder } from "./views/changes.ts";
import { viewsOf } from "./views/views.ts";

const SETTINGS = {
  gameType: "mixed",
  totalQuestions: GAME_TYPES.length,
  growingHints: true,
  closeEnough: true,
} as const;
const JOIN = { type: "join", v: PROTOCOL_VERSION, role: "player", token: "a-token-for-the-rehearsal", tier: "young" };
const HOST_KEY = "rehearsal";
const MOST_TURNS = 60;
const GOLDEN_RATIO = 0.618_033_988_7;

/**
 * Plays one short game against the preview's rivals, in memory. A function is compiled when it is first called, and a
 * room often wakes in a new isolate: this moves that work from an event's 10 ms of CPU into start-up's second.
 */
export function rehearse(): Room | undefined {
  const created = createRoom({ hostKeyHash: hashSecret(HOST_KEY), settings: SETTINGS, preview: true }, 0);
  if (isRefusal(created)) return undefined;
  let room = created;
  let link: Link = { serial: 1, openedAt: 0, heardAt: 0, closed: false, identity: { role: "guest" } };
  let draws = 0;
  const sceneAt = (now: number): Scene => ({
    now,
    random: () => (++draws * GOLDEN_RATIO) % 1,
    links: [{ ...link, heardAt: now }],
  });

  function keep({ room: next, scene }: Step): void {
    room = next;
    link = scene.links[0] ?? link;
    changeFinder(scene.now)(viewsOf(room, scene)(link.identity), {});
  }

  function send(message: object): void {
    const { command } = parseFrame(JSON.stringify(message));
    if (!isRefusal(command)) keep(step(room, command, link, sceneAt(link.heardAt)));
  }

  send({ ...JOIN, name: "Robin", hostKey: HOST_KEY });
  send({ type: "start" });
  for (let turn = 0; turn < MOST_TURNS && phaseOf(room) !== "podium"; turn++) {
    keep(tick(room, sceneAt(nextWakeAt(room, sceneAt(link.heardAt)))));
    const roundId = currentRound(room.game)?.id;
    if (roundId) send({ type: "submit-answer", id: "1", roundId, answer: "tinsel" });
  }
  return room;
}
