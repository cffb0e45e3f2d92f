import { effect, signal, untracked } from "@preact/signals";
import type { PlayerJoin } from "../../src/protocol/schemas/commands.ts";
import { forgetCard, rememberCard } from "../classroom/cards/cards.ts";
import { newToken } from "../net/token.ts";
import { codeInAddress, tabToken } from "../party/session/address.ts";
import { forgetRoom, forgetSeat, hostKeyFor, myRoom, rememberRoom, rememberSeat } from "../party/session/my-rooms.ts";
import type { Session } from "../party/session/session.ts";
import { joinAsPlayer } from "../party/session/session.ts";
import { sharedAs } from "../party/session/shared-device.ts";
import { t } from "../ui/text.ts";
import { say } from "./join-form.ts";

/** Refusals that are mended in the join form itself. */
export const FORM_ERRORS = [
  "bad-name",
  "rude-name",
  "name-taken",
  "no-seat",
  "room-locked",
  "room-full",
  "bad-message",
  "card-needed",
  "wrong-card",
];
/** After these, the token opens no seat. A removed one is kept, so that a reload is no way back in. */
const SEATLESS = [...FORM_ERRORS, "left", "claim-refused", "key-replaced"];

export type Introduction = Pick<PlayerJoin, "name" | "tier" | "aids" | "language" | "reclaim" | "card">;

export const code = codeInAddress();
export const session = signal<Session | null>(null);
/** The token that names this screen to the room, once it has had more than one player. */
export const sharedDevice = signal<string | undefined>(undefined);
/** The sessions of this screen's other players. */
export const companions = signal<Session[]>([]);
/** What the players who stay are yet to be told of one who has gone. */
export const lostSeatNews = signal<string | undefined>(undefined);
/** True in a room that has a class list. */
export const needsCard = signal(false);
/** The card by which this tab took its seat, if it did. */
export const seatCard = tabToken("seat-card", code);
export const hostKey = hostKeyFor(code);
let card = seatCard.read();
const savedToken = tabToken("seat", code);
let token = savedToken.read() || newToken();
let stopWatching: (() => void) | undefined;

export function hasSavedSeat(): boolean {
  return Boolean(savedToken.read());
}

export function noteLostSeat(lostToken: string, reason: string): void {
  const name = myRoom(code)?.seats.find((seat) => seat.token === lostToken)?.name;
  const how = reason === "left" || reason === "removed" ? reason : "gone";
  if (reason === "removed") rememberRoom(code, { removedToken: lostToken, removedAs: undefined });
  if (name) lostSeatNews.value = t(`sharing.lost.${how}`, { name });
}

/** When a shared screen's first seat is gone, the next takes its place, and the others play on. */
function passToNextSeat(reason: string): boolean {
  const device = sharedDevice.value;
  const next = device && myRoom(code)?.seats.find((seat) => seat.device === device && seat.token !== token);
  if (!next || !["left", "removed", "no-seat"].includes(reason)) return false;
  noteLostSeat(token, reason);
  forgetSeat(code, token);
  joinRoom({}, next.token);
  return true;
}

function noteRefusal(reason: string, { isAskingAgain, lastSelf }: Session): void {
  if (passToNextSeat(reason)) return;
  // This token may yet get the seat that it is asking for.
  if (reason === "name-taken" && isAskingAgain.value) return;
  if (SEATLESS.includes(reason)) savedToken.write("");
  if (reason === "card-needed" || reason === "wrong-card") needsCard.value = true;
  if (reason === "wrong-card" && card) forgetCard(card);
  if (reason === "room-not-found") forgetRoom(code);
  else if (SEATLESS.includes(reason) || reason === "removed") forgetSeat(code, token);
  if (reason === "removed") rememberRoom(code, { removedToken: token, ...(lastSelf && { removedAs: lastSelf }) });
}

/** Keeps the browser's list of seats true, and gives way to a tab that takes this one later. */
function watch(current: Session): () => void {
  let takenAt: number | undefined;
  return effect(() => {
    const reason = current.refusal.value?.code;
    if (reason) {
      takenAt = undefined;
      return untracked(() => noteRefusal(reason, current));
    }
    const name = current.me.value?.name;
    if (name === undefined) return;
    // A pupil comes back by their card, so their seat is not listed.
    if (card) return untracked(() => rememberCard(code, card ?? "", name));
    takenAt ??= untracked(() => {
      if (myRoom(code)?.removedToken === token) rememberRoom(code, { removedToken: undefined, removedAs: undefined });
      return rememberSeat(code, name, token, sharedDevice.value);
    });
    // The room can't tell a tab whose link is down, which would then reconnect and take the seat back.
    const listed = myRoom(code)?.seats.find((seat) => seat.token === token);
    if (listed && listed.takenAt > takenAt) current.giveWay();
  });
}

/** A newcomer in a browser that a host has removed asks as that player. */
function nextToken(): string {
  return (!hasSavedSeat() && myRoom(code)?.removedToken) || token;
}

export function joinRoom(introduction: Introduction = {}, withToken = nextToken()): void {
  leaveSession();
  say(t("joining.inProgress"), true);
  const isSameSeat = withToken === token;
  token = withToken;
  // Saved first, so that a reload in mid-join finds the same seat.
  savedToken.write(token);
  const { removedToken, removedAs } = myRoom(code) ?? {};
  const remembered = token === removedToken ? removedAs : undefined;
  if (introduction.card || introduction.name || !isSameSeat) card = introduction.card;
  seatCard.write(card ?? "");
  const shared = myRoom(code)?.seats.find((seat) => seat.token === token)?.device;
  sharedDevice.value = shared;
  const device = shared ? sharedAs(shared) : undefined;
  // A pupil on their teacher's or parent's device must not be given its key.
  const current = joinAsPlayer(code, {
    token,
    device,
    hostKey: card ? undefined : hostKey,
    ...remembered,
    ...introduction,
  });
  session.value = current;
  stopWatching = watch(current);
}

export function joinByCard(typed: string): void {
  needsCard.value = true;
  // A token of its own, since this tab's may be the teacher's, or one that a host has removed.
  joinRoom({ card: typed }, newToken());
}

/** Goes back to the join form with the same token. In a class's room, only that token can take its name up again. */
export function leaveSession(): void {
  stopWatching?.();
  session.value?.close();
  session.value = null;
}

/** Back to the join form, as someone new. */
export function startOver(): void {
  leaveSession();
  token = newToken();
  savedToken.write("");
}
