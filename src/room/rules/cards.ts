// Joining a room that has a class list. A pupil's card opens their one seat on any device, and nothing else gets a seat.

import { bareCard } from "../../protocol/class.ts";
import { isRefusal, type Refusal, refusal } from "../../protocol/refusal.ts";
import { text } from "../../protocol/text.ts";
import type { RuleContext } from "../context.ts";
import { type Holder, nameKeyOf, type Pupil, type Room, type Seat } from "../state.ts";
import { addSeat, handOver, makeSpace } from "./seats.ts";

export const CARD_NEEDED = refusal(403, "card-needed", text("refusal.cardNeeded"));
export const WRONG_CARD = refusal(403, "wrong-card", text("refusal.wrongCard"));

export function pupilWithCard({ pupils = [] }: Room, typed: string): Pupil | undefined {
  const card = bareCard(typed);
  return pupils.find((pupil) => pupil.card === card);
}

/** Takes a seat from its device, and leaves it for the pupil's card to open again. */
export function withSeatLocked(room: Room, nameKey: string): Room {
  const seat = room.seats.find((one) => one.nameKey === nameKey);
  return seat ? handOver(room, seat, { tokenHash: `nobody ${seat.id}`, host: false }) : room;
}

/** Seats a pupil on a device. If a brother or sister was seated on it, their own seat is left for them. `needs` are for a new seat. */
export function seatPupil(
  room: Room,
  pupil: Pupil,
  holder: Holder,
  needs: Pick<Seat, "aids" | "language">,
  context: RuleContext,
): Room | Refusal {
  const nameKey = nameKeyOf(pupil);
  const held = room.seats.find(({ tokenHash }) => tokenHash === holder.tokenHash);
  if (held?.nameKey === nameKey) return room;
  const freed = held ? withSeatLocked(room, held.nameKey) : room;
  const seat = freed.seats.find((one) => one.nameKey === nameKey);
  if (seat) return handOver(freed, seat, holder);
  const cleared = makeSpace(freed, false, context);
  return isRefusal(cleared)
    ? cleared
    : addSeat(cleared, { ...holder, ...needs, name: pupil.name, nameKey, level: pupil.level }, context.now);
}
