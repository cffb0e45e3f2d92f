import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { OpenWord, Run } from "../../../src/protocol/nag-a-ram.ts";
import { resending } from "../../net/api.ts";
import { useRequest } from "../../net/use-request.ts";
import { announce } from "../../ui/announce.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/notices.tsx";
import { rich, t } from "../../ui/text.ts";
import type { Arrangement } from "../../ui/tile-rack/arrangement.ts";
import { dealt, isSpeltOut, placedTiles, spelling, tapped, waitingTiles } from "../../ui/tile-rack/arrangement.ts";
import { TileRack } from "../../ui/tile-rack/tile-rack.tsx";
import { TimerRing, URGENT_SECONDS } from "../../ui/timer-ring.tsx";
import { useMsUntil } from "../../ui/timing.ts";
import { tileDraft } from "../drafts.ts";
import { GamePanel } from "../game-panel.tsx";
import { Scoreboard } from "./parts.tsx";
import styles from "./screens.module.css";

function Clock({ puzzle }: { puzzle: OpenWord }): JSX.Element {
  const urgent = (useMsUntil(puzzle.endsAt) ?? 0) <= URGENT_SECONDS * 1000;
  useEffect(() => {
    if (urgent) announce(t("nag.timeIsNearlyUp"));
  }, [urgent]);
  return <TimerRing endsAt={puzzle.endsAt} totalMs={puzzle.seconds * 1000} />;
}

/** The tiles as the player left them before a reload. */
function keptTiles({ id, base }: OpenWord): Arrangement {
  const fresh = dealt([...base.toUpperCase()]);
  const draft = tileDraft.peek();
  if (draft?.puzzleId !== id || draft.order.length !== base.length) return fresh;
  return draft.order.slice(0, draft.placed).reduce(tapped, { ...fresh, rack: draft.order });
}

interface OpenWordProps {
  run: Run;
  puzzle: OpenWord;
  onAnswer(puzzleId: string, answer: string): Promise<void>;
}

export function OpenWordScreen({ run, puzzle, onAnswer }: OpenWordProps): JSX.Element {
  const [warning, setWarning] = useState<string | null>(null);
  const { busy, error, send } = useRequest();

  const [arranged, setArranged] = useState<{ puzzleId: string; tiles: Arrangement }>();
  const tiles = arranged?.puzzleId === puzzle.id ? arranged.tiles : keptTiles(puzzle);
  const word = spelling(tiles).join("").toLowerCase();

  useLayoutEffect(() => {
    document.querySelector<HTMLElement>("main [role=group]")?.focus({ preventScroll: true });
    announce(t("nag.taskSpoken", { word: puzzle.base }));
  }, [puzzle.base]);

  function arrange(next: Arrangement): void {
    const placed = placedTiles(next);
    tileDraft.value = { puzzleId: puzzle.id, order: [...placed, ...waitingTiles(next)], placed: placed.length };
    setArranged({ puzzleId: puzzle.id, tiles: next });
    setWarning(null);
  }

  /** Hands the word in, unless it is unfinished or unchanged: a slip of the fingers must not cost a life. */
  function complete(): void {
    if (!isSpeltOut(tiles)) setWarning(t("nag.placeTheOtherTilesToo"));
    else if (word === puzzle.base) setWarning(t("nag.thatsWordYouWere"));
    else void send(handIn);
  }

  function handIn(): Promise<void> {
    const onWaiting = (): void => setWarning(t("nag.noConnection"));
    return resending(() => onAnswer(puzzle.id, word), onWaiting).finally(() => setWarning(null));
  }

  return (
    <>
      <Scoreboard run={run} />
      <GamePanel class={`${styles.panel} ${styles.openWord}`}>
        <Clock puzzle={puzzle} />
        <h2>{rich("nag.makeAnotherWordFromWord", { word: <strong translate={false}>{puzzle.base}</strong> })}</h2>
        <TileRack tiles={tiles} onChange={arrange} onSubmit={complete} disabled={busy} typing />
        <p class={warning ? styles.warning : "muted"} role="status">
          {warning ??
            (run.streak > 0 ? t("nag.yourStreakMakesOne", { multiplier: run.streak + 1 }) : t("nag.dragTapOrType"))}
        </p>
      </GamePanel>
      <Problem message={error} />
      <div class={styles.actions}>
        <Button label={t("nag.putBack")} aria-disabled={busy} onClick={() => busy || arrange(dealt(tiles.letters))} />
        <Button
          label={busy ? t("nag.checking") : t("nag.complete")}
          class="primary"
          disabled={word === puzzle.base}
          aria-disabled={busy || undefined}
          onClick={complete}
        />
      </div>
    </>
  );
}
