// Takes the teacher from a class's pages into its room, with a test or a game already picked.
import { effect } from "@preact/signals";
import type { Settings } from "../../src/protocol/settings.ts";
import { ApiError } from "../net/api.ts";
import { newToken } from "../net/token.ts";
import { tabToken } from "../party/session/address.ts";
import { myRoom } from "../party/session/my-rooms.ts";
import { isBetweenGames } from "../party/session/room-state.ts";
import { joinAsPlayer, joinAsTv, type Session } from "../party/session/session.ts";
import { t } from "../ui/text.ts";
import { withKey } from "./classes.ts";

const WAIT_MS = 12_000;
/** A narrower screen is a phone in the teacher's hand, and not one that a class can watch. */
const NARROWEST_BOARD = 700;

/** Waits for something to be true of a session, or for its join to be refused. */
function until(session: Session, isDone: () => boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new ApiError({ code: "offline", message: t("failure.offline") })), WAIT_MS);
    effect(() => {
      if (session.refusal.value || isDone()) resolve();
    });
  });
}

/** A game that is running is left as it is. */
async function pick(session: Session, settings: Pick<Settings, "gameType"> & Partial<Settings>): Promise<void> {
  const { room } = session.state;
  await until(session, () => room.value !== null);
  if (!room.value || !isBetweenGames(room.value) || !session.isHost.value) return;
  if (room.value.phase === "podium") session.send({ type: "open-lobby" });
  session.send({ type: "configure", settings: { ...settings, pack: "custom" } });
  const isPicked = (): boolean => room.value?.phase === "lobby" && room.value.settings.gameType === settings.gameType;
  await until(session, () => session.problem.value !== null || (isPicked() && room.value?.settings.pack === "custom"));
}

async function enter(session: Session, page: "tv" | "r", settings: Parameters<typeof pick>[1]): Promise<void> {
  const { code, hostKey = "" } = session;
  await pick(session, settings).finally(() => session.close());
  location.assign(withKey(`/${page}/${code}`, code, hostKey));
}

function seatTeacher(code: string, hostKey: string): Session {
  const name = t("lesson.teacher");
  // Another tab may have the seat, and only its own token takes a seat that is in use.
  const token = myRoom(code)?.seats.find((seat) => seat.name === name)?.token ?? newToken();
  tabToken("seat", code).write(token);
  tabToken("seat-card", code).erase();
  return joinAsPlayer(code, { token, hostKey, name, tier: "teen", reclaim: true });
}

export function openTest(code: string, hostKey: string): Promise<void> {
  // The teacher says when a test begins, so its rules wait for nobody.
  const settings = { gameType: "spelling-test", waitForReady: false } as const;
  return innerWidth < NARROWEST_BOARD
    ? enter(seatTeacher(code, hostKey), "r", settings)
    : enter(joinAsTv(code, hostKey), "tv", settings);
}

export function openGame(code: string, hostKey: string): Promise<void> {
  return enter(joinAsTv(code, hostKey), "tv", { gameType: "word-scramble", spellingList: true, waitForReady: true });
}
