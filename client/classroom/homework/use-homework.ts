import { useEffect, useRef, useState } from "preact/hooks";
import type { Homework } from "../../../src/protocol/homework.ts";
import type { HomeworkRequest } from "../../../src/protocol/schemas/homework.ts";
import { callApi, hasCode, isOutage, messageOf } from "../../net/api.ts";
import { newToken } from "../../net/token.ts";
import { codeInAddress } from "../../party/session/address.ts";
import { isRecord, slot } from "../../storage/slot.ts";
import { askForLastingStorage, stored } from "../../storage/stored.ts";
import { t } from "../../ui/text.ts";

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

// Another link opened over this one changes only the hash, which loads nothing.
addEventListener("hashchange", () => location.reload());

export type Given = Pick<Extract<HomeworkRequest, { type: "answer" }>, "answer" | "looked" | "method">;

export interface HomeworkLink {
  homework?: Homework;
  /** The request that the homework is the reply to. */
  answered?: HomeworkRequest;
  isBusy: boolean;
  /** Why a request is still on its way. */
  outage?: string;
  problem?: string;
  isClosed?: boolean;
  /** Set while the homework waits for a test on its words to end. */
  waiting?: string;
  begin(name: string): void;
  answer(given: Given): void;
  again(): void;
  changePupil(): void;
}

/** Every request can be repeated, so each is sent until it gets a reply. */
export function useHomework(): HomeworkLink {
  const [state, setState] = useState<Partial<HomeworkLink>>({});
  const [request, setRequest] = useState<HomeworkRequest | undefined>(() => onLoad.read() ?? { type: "open" });
  const failures = useRef(0);

  useEffect(() => {
    if (!request) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;

    function take(homework: Homework): void {
      const pupil = homework.pupil && request?.pupil && { ...request.pupil, name: homework.pupil.name };
      onLoad.write({ type: "open", pupil });
      if (pupil && request?.type === "begin") {
        const others = device.value.names.filter((name) => name !== pupil.name);
        device.value = { ...device.value, names: [pupil.name, ...others].slice(0, NAMES_KEPT) };
        askForLastingStorage();
      }
      setState({ homework, answered: request });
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
  const pupil = { name, token: device.value.token };
  return {
    ...state,
    isBusy: request !== undefined,
    begin(typed) {
      // Kept first, since the room may take the name although its reply is lost.
      device.value = { ...device.value };
      ask({ type: "begin", pupil: { ...pupil, name: typed } });
    },
    answer: (given) => ask({ type: "answer", pupil, step, ...given }),
    again: () => ask({ type: "again", pupil, step }),
    changePupil: () => ask({ type: "open" }),
  };
}
