// The other seats on this device. Each has a session of its own, which lasts while the browser lists its token.
import { computed, effect, untracked } from "@preact/signals";
import { newToken } from "../../net/token.ts";
import { forgetSeat, myRoom, rememberSeat, shareSeat } from "../../party/session/my-rooms.ts";
import { joinAsPlayer, type Session } from "../../party/session/session.ts";
import { playersHere, sharedAs } from "../../party/session/shared-device.ts";
import { code, companions, type Introduction, noteLostSeat, session, sharedDevice } from "../seat.ts";

/** By token. One that another tab has taken stays here, closed, so that this tab does not take it back. */
const sessions = new Map<string, { session: Session; stopWatching(): void }>();

/** Every seat on this device that has its place in the room, in the room's order. */
export const seatsHere = computed(() => {
  const all = session.value ? [session.value, ...companions.value] : [];
  const players = session.value?.state.room.value?.players ?? [];
  return players.flatMap(({ id }) => all.find(({ me }) => me.value?.id === id) ?? []);
});

effect(() => {
  playersHere.value = seatsHere.value.length > 1 ? seatsHere.value.flatMap(({ me }) => me.value?.id ?? []) : undefined;
});

function publish(): void {
  companions.value = [...sessions.values()].map((own) => own.session).filter(({ refusal }) => !refusal.peek());
}

function keep(companion: Session): void {
  const { token = "" } = companion;
  const stopWatching = effect(() => {
    const reason = companion.refusal.value?.code;
    if (!reason) return;
    untracked(() => {
      companion.close();
      noteLostSeat(token, reason);
      publish();
      // Not at once, since this can run while the list is being followed.
      if (reason !== "replaced" && reason !== "outdated") setTimeout(() => forgetSeat(code, token));
    });
  });
  sessions.set(token, { session: companion, stopWatching });
}

effect(() => {
  const [first, device] = [session.value, sharedDevice.value];
  const listed = device && first && !first.refusal.value ? (myRoom(code)?.seats ?? []) : [];
  const tokens = listed
    .filter((seat) => seat.device === device && seat.token !== first?.token)
    .map(({ token }) => token);
  untracked(() => {
    for (const [token, own] of sessions) {
      if (tokens.includes(token)) continue;
      own.stopWatching();
      own.session.close();
      sessions.delete(token);
    }
    for (const token of tokens)
      if (device && !sessions.has(token)) keep(joinAsPlayer(code, { token, device: sharedAs(device) }));
    publish();
  });
});

/** Asks for another seat on this device. The first seat names the device first, so that the room sees the two together. */
export function askForSeat(introduction: Introduction): Session {
  const first = session.value;
  const device = sharedDevice.value ?? newToken();
  if (first?.token && !sharedDevice.value) {
    first.share(sharedAs(device));
    shareSeat(code, first.token, device);
    sharedDevice.value = device;
  }
  return joinAsPlayer(code, { ...introduction, token: newToken(), device: sharedAs(device) });
}

/** Keeps a seat that the room has given. */
export function welcome(companion: Session): void {
  keep(companion);
  rememberSeat(code, companion.me.value?.name ?? "", companion.token ?? "", sharedDevice.value);
}

/** For a request that no form shows any more. The room may have given the seat already, so its answer is still awaited. */
export function awaitSeat(asked: Session): void {
  if (sessions.has(asked.token ?? "")) return;
  effect(function () {
    const isSeated = asked.me.value !== undefined;
    if (!isSeated && !asked.refusal.value) return;
    this.dispose();
    untracked(() => (isSeated ? welcome(asked) : asked.close()));
  });
}
