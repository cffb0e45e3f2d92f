import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH } from "../../../src/protocol/rooms.ts";
import { ApiError } from "../../net/api.ts";
import { useRequest } from "../../net/use-request.ts";
import { Problem } from "../../ui/notices.tsx";
import { t } from "../../ui/text.ts";
import { AS_TYPED } from "../../ui/typing.ts";
import { tidyCode } from "../session/address.ts";
import { lookUpRoom } from "../session/my-rooms.ts";
import styles from "./common.module.css";

/** Any of a room's three links, perhaps pasted with the message that it came in. */
const ROOM_LINK = /\/(?:r|tv)\/([a-z]+)\/?(?:\?[^#\s]*)?(#host=[\w-]+)?/i;

/** Looks first, so that a mistyped code can be mended where it was typed. */
async function goToRoom(page: "r" | "tv", typed: string): Promise<void> {
  const [, linked, hostPart = ""] = typed.match(ROOM_LINK) ?? [];
  const code = tidyCode(linked ?? typed);
  if (code.length !== CODE_LENGTH) {
    throw new ApiError({ code: "bad-code", message: t("codeForm.badCode", { length: CODE_LENGTH }) });
  }
  const room = await lookUpRoom(code);
  location.assign(`/${page}/${room.code}${hostPart}`);
}

interface CodeFormProps {
  page: "r" | "tv";
  /** Other ways to type, such as a keypad. */
  children?(edit: (change: (before: string) => string) => void): ComponentChildren;
}

export function CodeForm({ page, children }: CodeFormProps): JSX.Element {
  const [code, setCode] = useState("");
  const request = useRequest();
  return (
    <form class={`stack ${styles.codeForm}`} onSubmit={request.submit(() => goToRoom(page, code))}>
      <div class={styles.codeRow}>
        <label class="field">
          {t("codeForm.label")}
          <input
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
            {...AS_TYPED}
            autocapitalize="characters"
            enterKeyHint="go"
          />
        </label>
        <button type="submit" class="button" aria-disabled={request.busy}>
          {page === "tv" ? t("codeForm.show") : t("codeForm.join")}
        </button>
      </div>
      <Problem message={request.error} />
      {children?.(setCode)}
    </form>
  );
}
