import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce, spelled } from "../../../ui/announce.ts";
import { usePane } from "../../../ui/pane.ts";
import { t } from "../../../ui/text.ts";
import { Word } from "../../../ui/tile.tsx";
import type { Arrangement } from "../../../ui/tile-rack/arrangement.ts";
import { dealt, isSpeltOut, spelling, takenBack, waitingTiles, withFixed } from "../../../ui/tile-rack/arrangement.ts";
import { TileRack } from "../../../ui/tile-rack/tile-rack.tsx";
import { AS_TYPED } from "../../../ui/typing.ts";
import type { Session } from "../../session/session.ts";
import styles from "./parts.module.css";
import { hasAid, isPendingIn, VerdictLine, verdictIn } from "./parts.tsx";

const UNTOUCHED = t("tileAnswer.untouched");
const UNFINISHED = t("tileAnswer.unfinished");

interface TileAnswerProps {
  session: Session;
  roundId: string;
  letters: readonly string[];
  fixedCount?: number;
  /** Orders that the server has checked. The client never makes one up, as it might be rude. */
  shuffles?: readonly (readonly string[])[];
  movable: boolean;
  onTv?: boolean;
  language?: string;
  /** In a round of several words. The tiles and the field start afresh when it changes. */
  wordNumber?: number;
  /** The tiles in their right order, shown faintly. A finished word then submits itself. */
  guide?: readonly string[];
  /** A game's own buttons. */
  children?: ComponentChildren;
}

/** A given letter moves only itself, unless the server has had to reorder tiles that the player has not touched. */
function upToDate(tiles: Arrangement, letters: readonly string[], fixedCount: number, isTouched: boolean): Arrangement {
  if (fixedCount === tiles.fixedCount) return tiles;
  const next = withFixed(tiles, letters.slice(0, fixedCount));
  const isKept = fixedCount > tiles.fixedCount && (isTouched || `${spelling(next)}` === `${letters}`);
  return isKept ? next : dealt(letters, fixedCount);
}

/** Answering with tiles, or by typing. Whichever was used last is what Submit sends. */
export function TileAnswer(props: TileAnswerProps): JSX.Element {
  const { session, roundId, wordNumber, letters, fixedCount = 0, shuffles = [], guide, onTv } = props;
  // A keyboard on the screen would cover the other player's pane, so a pane has tiles and no field.
  const isInPane = usePane() !== null;
  const movable = props.movable || isInPane || guide !== undefined;
  const fresh = { wordNumber, tiles: dealt(letters, fixedCount), isTouched: false };
  const [kept, keep] = useState(fresh);
  // Not by a key, which would replace the field, and close a phone's keyboard after each word.
  const own = kept.wordNumber === wordNumber ? kept : fresh;
  const tiles = upToDate(own.tiles, letters, fixedCount, own.isTouched);
  const [typed, setTyped] = useState("");
  const [remark, setRemark] = useState<string>();
  const shuffleCount = useRef(0);
  const field = useRef<HTMLInputElement>(null);
  const form = useRef<HTMLFormElement>(null);
  const submitButton = useRef<HTMLButtonElement>(null);
  const verdict = verdictIn(session, roundId, wordNumber);
  const pending = isPendingIn(session, roundId, wordNumber);
  const isPaused = session.state.room.value?.paused;
  const isFull = waitingTiles(tiles).length === 0;
  const word = spelling(tiles).join("");

  const focusRack = (): void => form.current?.querySelector<HTMLElement>("[data-state=waiting]")?.focus();

  // On a phone, focus would throw the keyboard over the tiles.
  useLayoutEffect(() => {
    if (document.querySelector("[aria-modal]")) return;
    if (!movable || matchMedia("(hover: hover)").matches) field.current?.focus({ preventScroll: true });
  }, []);

  useLayoutEffect(() => keep({ ...own, tiles }), [fixedCount, wordNumber]);

  useLayoutEffect(() => {
    setTyped("");
    setRemark(undefined);
    const focused = document.activeElement;
    if (onTv && (focused === document.body || form.current?.contains(focused))) focusRack();
  }, [wordNumber]);

  useLayoutEffect(() => {
    if (!verdict || verdict.correct || verdict.reason === "paused") return;
    keep({ ...own, tiles: takenBack(tiles, (tile, place) => tiles.letters[tile] === guide?.[place]) });
    if (document.activeElement === field.current) field.current?.select();
    if (onTv) setTimeout(focusRack);
  }, [verdict]);

  useEffect(() => {
    if (guide && isFull && !isPaused) submit();
  }, [isFull && word, isPaused]);

  function arrange(next: Arrangement): void {
    keep({ wordNumber, tiles: next, isTouched: true });
    setTyped("");
    setRemark(undefined);
    // With only arrows and OK, the last tile placed leads straight to Submit.
    if (onTv && !isFull && waitingTiles(next).length === 0) setTimeout(() => submitButton.current?.focus());
  }

  function shuffle(): void {
    const next = [...shuffles, letters][shuffleCount.current++ % (shuffles.length + 1)] ?? letters;
    arrange(dealt(next, fixedCount));
    announce(spelled(next));
  }

  function whyNotTiles(): string | undefined {
    if (!movable) return t("tileAnswer.typeFirst");
    if (!isSpeltOut(tiles)) return UNFINISHED;
    return word === letters.join("") && !isFull ? UNTOUCHED : undefined;
  }

  function submit(event?: Event): void {
    event?.preventDefault();
    if (pending || verdict?.correct) return;
    const problem = typed.trim() ? undefined : whyNotTiles();
    setRemark(problem);
    if (!problem) session.submit({ roundId, answer: typed.trim() || word, wordNumber });
  }

  return (
    <form ref={form} class={`stack ${styles.tileAnswer} ${onTv ? styles.onTv : ""}`} onSubmit={submit}>
      <div class={verdict?.reason === "wrong" ? styles.missed : ""}>
        {movable ? (
          <TileRack
            key={wordNumber}
            tiles={tiles}
            onChange={arrange}
            guide={guide}
            large={!onTv && hasAid(session, "largePrint")}
            disabled={isPaused}
            typing
            language={props.language}
            onSubmit={submit}
          />
        ) : (
          <Word text={letters} fixedCount={fixedCount} tumble />
        )}
      </div>
      <VerdictLine session={session} roundId={roundId} wordNumber={wordNumber} remark={remark} />
      <div class={styles.controls}>
        {!onTv && !guide && !isInPane && (
          <label class="field">
            <span class="visually-hidden">{t("tileAnswer.label")}</span>
            <input
              ref={field}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
              placeholder={movable ? t("tileAnswer.orType") : t("tileAnswer.type")}
              maxLength={100}
              dir="auto"
              lang={props.language}
              {...AS_TYPED}
              enterKeyHint="send"
            />
          </label>
        )}
        {movable && !guide && shuffles.length > 0 && (
          <button
            type="button"
            class={`button ${styles.shuffle}`}
            aria-label={t("tileAnswer.shuffle")}
            data-rapid
            onClick={shuffle}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M2 7h3c6 0 6 10 12 10h4M2 17h3c6 0 6-10 12-10h4M18 3.5 21.5 7 18 10.5M18 13.5l3.5 3.5-3.5 3.5" />
            </svg>
          </button>
        )}
        {props.children}
        <button
          ref={submitButton}
          type="submit"
          class={`button primary ${guide ? styles.tick : ""}`}
          aria-label={t("tileAnswer.submit")}
          aria-disabled={pending}
          data-rapid={wordNumber !== undefined || undefined}
        >
          {guide ? "✓" : t("tileAnswer.submit")}
        </button>
      </div>
    </form>
  );
}
