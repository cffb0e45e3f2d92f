import { useEffect, useRef, useState } from "preact/hooks";
import type { Homework } from "../../../src/protocol/homework.ts";
import type { HomeworkRequest } from "../../../src/protocol/schemas/homework.ts";
import { callApi, hasCode, isOutage, messageOf } from "../../net/api.ts";
import { newToken } from "../../net/token.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { isRecord, slot } from "../../storage/slot.ts";
import { askForLastingStorage, stored } from "../../storage/stored.ts";
import { t } from "../../ui/text.ts";
import { cardInUse, reloadForEachVisitor } from "../cards/card-in-use.ts";
import { forgetCard, rememberCard } from "../cards/cards.ts";

const RETRY_MS = { first: 1000, longest: 15_000 };
const NAMES_KEPT = 6;
const NOT_WHOLE = t("homework.brokenLink");

interface Device {
  token: string;
  /** Who has done homework here, latest first. */
  names: string[];
}

function isDevice(value: unknown): value is Device {
  return isRecord(value) && typeof value.token === "string" && Array.isArray(value.names);
}

function isRequest(value: unknown): value is HomeworkRequest {
  return isRecord(value) && typeof value.type === "string";
}

const link = location.hash.slice(1);
export const device = stored("homework", isDevice, { token: newToken(), names: [] });
/** What this tab asks when it loads: who was working in it, or an answer that has had no verdict. */
const onLoad = slot("sessionStorage", `homework.${link}`, isRequest);

export function cardOf(request: HomeworkRequest | undefined): string | undefined {
  return request?.pupil && "card" in request.pupil ? request.pupil.card : undefined;
}

/** Who sent a request: the same card, or this device under the name that the room gave back. */
function senderOf(request: HomeworkRequest | undefined, name: string): NonNullable<HomeworkRequest["pupil"]> {
  const card = cardOf(request);
  return card ? { card } : { name, token: device.value.token };
}

/** What was saved counts only while the tab still has the same card, or still has none. */
function firstRequest(): HomeworkRequest {
  const [saved, card] = [onLoad.read(), cardInUse.read() || undefined];
  return saved && cardOf(saved) === card ? saved : { type: "open", pupil: card ? { card } : undefined };
}

reloadForEachVisitor();

export type Given = Pick<Extract<HomeworkRequest, { type: "answer" }>, "answer" | "looked" | "method">;

export interface HomeworkLink {
  homework?: Homework;
  /** The request that the homework is the reply to. */
  answered?: HomeworkRequest;
  isBusy: boolean;
  /** Why a request is still on its way. */
  outage?: string;
  problem?: string;
  /** Why the last card was refused. */
  cardProblem?: string;
  isClosed?: boolean;
  /** Set while the homework waits for a test on its words to end. */
  waiting?: string;
  begin(name: string): void;
  beginWithCard(card: string): void;
  raced(ms: number): void;
  answer(given: Given): void;
  again(): void;
  changePupil(): void;
}

/** Every request can be repeated, so each is sent until it gets a reply. */
export function useHomework(): HomeworkLink {
  const [state, setState] = useState<Partial<HomeworkLink>>({});
  const [request, setRequest] = useState<HomeworkRequest | undefined>(firstRequest);
  const failures = useRef(0);

  useEffect(() => {
    if (!request) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;

    function take(homework: Homework): void {
      const [card, name] = [cardOf(request), homework.pupil?.name];
      onLoad.write({ type: "open", pupil: name === undefined ? undefined : senderOf(request, name) });
      cardInUse.write(card ?? "");
      if (name && card) rememberCard(codeInAddress(), card, name);
      else if (name && request?.type === "begin") {
        const others = device.value.names.filter((other) => other !== name);
        device.value = { ...device.value, names: [name, ...others].slice(0, NAMES_KEPT) };
        askForLastingStorage();
      }
      setState(({ cardProblem }) => ({ homework, answered: request, cardProblem: name ? undefined : cardProblem }));
      setRequest(undefined);
    }

    function fail(error: unknown): void {
      if (hasCode(error, "test-running")) {
        setState({ waiting: messageOf(error) });
        timer = setTimeout(send, RETRY_MS.longest);
        return;
      }
      if (isOutage(error)) {
        setState((before) => ({ ...before, outage: messageOf(error) }));
        timer = setTimeout(send, Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures.current++));
        return;
      }
      if (hasCode(error, "wrong-card", "card-needed")) {
        forgetCard(cardOf(request) ?? "");
        cardInUse.write("");
        onLoad.write({ type: "open" });
        setState({ cardProblem: messageOf(error) });
        setRequest({ type: "open" });
        return;
      }
      const isBroken = hasCode(error, "no-token", "bad-token", "room-not-found", "not-found");
      const isClosed = isBroken || hasCode(error, "homework-closed");
      onLoad.write({ type: "open" });
      setState(({ homework }) => ({ homework, isClosed, problem: isBroken ? NOT_WHOLE : messageOf(error) }));
      setRequest(undefined);
    }

    function send(): void {
      clearTimeout(timer);
      const path = `/api/rooms/${encodeURIComponent(codeInAddress()) || "-"}/homework` as const;
      callApi("POST", path, { body: request, token: encodeURIComponent(link) }).then(
        (homework) => isWanted && take(homework),
        (error) => isWanted && fail(error),
      );
    }

    failures.current = 0;
    send();
    addEventListener("online", send);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      removeEventListener("online", send);
    };
  }, [request]);

  function ask(next: HomeworkRequest): void {
    if (request) return;
    if (next.type !== "begin") onLoad.write(next);
    setRequest(next);
  }

  const { name = "", step = 0 } = state.homework?.pupil ?? {};
  const pupil = senderOf(state.answered, name);
  return {
    ...state,
    isBusy: request !== undefined,
    begin(typed) {
      // Kept first, since the room may take the name although its reply is lost.
      device.value = { ...device.value };
      ask({ type: "begin", pupil: { name: typed, token: device.value.token } });
    },
    beginWithCard: (card) => ask({ type: "begin", pupil: { card } }),
    raced: (ms) => ask({ type: "raced", pupil, step, ms }),
    answer: (given) => ask({ type: "answer", pupil, step, ...given }),
    again: () => ask({ type: "again", pupil, step }),
    changePupil: () => ask({ type: "open" }),
  };
}
