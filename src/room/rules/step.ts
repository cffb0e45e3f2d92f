import type { AnswerMessage } from "../../protocol/messages.ts";
import { isRefusal, type Refusal } from "../../protocol/refusal.ts";
import type { Command } from "../../protocol/schemas/commands.ts";
import type { CloseReason } from "../../protocol/socket.ts";
import type { Link, Scene } from "../scene.ts";
import type { Room } from "../state.ts";
import { advance } from "./advance.ts";
import { applyCommand } from "./commands.ts";
import { dismissals } from "./dismissals.ts";
import { hasJoined } from "./presence.ts";

export interface Step {
  /** The very same object if there is nothing to store. */
  room: Room;
  /** With the sender's new identity, and without the sockets that are closed or dismissed. */
  scene: Scene;
  dismissed: Map<number, CloseReason>;
  reply?: AnswerMessage;
  refusal?: Refusal;
}

/** A claimant who has been handed the seat is a player like any other. */
function withClaimSettled(room: Room, link: Link): Link {
  const { identity } = link;
  const isGranted = identity.role === "player" && identity.claiming && hasJoined(room, identity);
  return isGranted ? { ...link, identity: { ...identity, claiming: false } } : link;
}

function conclude(room: Room, scene: Scene, said: Pick<Step, "reply" | "refusal"> = {}): Step {
  const dismissed = dismissals(room, scene);
  const links = scene.links
    .filter(({ serial, closed }) => !closed && !dismissed.has(serial))
    .map((link) => withClaimSettled(room, link));
  return { room, scene: { ...scene, links }, dismissed, ...said };
}

/** An event with no command: an alarm, a socket that opened or closed, a look-up. */
export function tick(room: Room, scene: Scene): Step {
  return conclude(advance(room, scene), scene);
}

export function step(stored: Room, command: Command, sender: Link, scene: Scene): Step {
  const room = advance(stored, scene);
  const applied = applyCommand(room, command, sender, scene);
  if (isRefusal(applied)) return conclude(room, scene, { refusal: applied });
  const { identity, reply, remark } = applied;
  const links = scene.links.map((link) => (identity && link.serial === sender.serial ? { ...link, identity } : link));
  const after = { ...scene, links };
  const isUnchanged = applied.room === room && !identity;
  return conclude(isUnchanged ? room : advance(applied.room, after), after, { reply, refusal: remark });
}
