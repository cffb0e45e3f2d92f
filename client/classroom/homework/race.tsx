// The short race that ends a homework: a few of its words to unjumble, against the pupil's own best pace.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HomeworkRace } from "../../../src/protocol/homework.ts";
import { Button } from "../../ui/button.tsx";
import { Picture } from "../../ui/picture.tsx";
import { t } from "../../ui/text.ts";
import { type Arrangement, dealt, spelling, waitingTiles } from "../../ui/tile-rack/arrangement.ts";
import { TileRack } from "../../ui/tile-rack/tile-rack.tsx";
import styles from "./homework.module.css";

const TICK_MS = 250;
/** The times that the room takes. */
const TIME_MS = { least: 1000, most: 3_600_000 };

function secondsOf(ms: number): { count: number } {
  return { count: Math.round(ms / 100) / 10 };
}

/** Invites the pupil to race, or says how their race went. */
export function RaceOffer({ race, onStart }: { race: HomeworkRace; onStart(): void }): JSX.Element | null {
  const { words, ms, bestMs } = race;
  if (words.length === 0) return null;
  if (ms === undefined) {
    const detail = bestMs ? t("race.toBeat", secondsOf(bestMs)) : t("race.setATime");
    return <Button label={t("race.start")} detail={detail} class="primary" onClick={onStart} />;
  }
  return (
    <p class="notice good" role="status">
      {t("race.yourTime", secondsOf(ms))} {bestMs && ms < bestMs ? t("race.newBest") : t("race.nextTime")}
    </p>
  );
}

function Lane({ label, runner, share }: { label: string; runner: string; share: number }): JSX.Element {
  return (
    <div class={styles.lane}>
      <small>{label}</small>
      <div aria-hidden="true">
        <span style={{ left: `${100 * Math.min(1, share)}%` }}>
          <Picture emoji={runner} />
        </span>
      </div>
    </div>
  );
}

interface RaceProps {
  race: HomeworkRace;
  language: string;
  onFinish(ms: number): void;
}

export function Race({ race: { words, bestMs }, language, onFinish }: RaceProps): JSX.Element {
  const [startedAt] = useState(() => performance.now());
  const [elapsedMs, setElapsedMs] = useState(0);
  const [done, setDone] = useState(0);
  const [tiles, setTiles] = useState(() => dealt(words[0]?.tiles ?? []));
  const entry = words[done];
  useEffect(() => {
    if (!entry) return;
    const timer = setInterval(() => setElapsedMs(performance.now() - startedAt), TICK_MS);
    return () => clearInterval(timer);
  }, [entry]);

  function arrange(next: Arrangement): void {
    setTiles(next);
    if (waitingTiles(next).length > 0 || spelling(next).join("") !== entry?.answer) return;
    setDone(done + 1);
    const following = words[done + 1];
    if (following) setTiles(dealt(following.tiles));
    else onFinish(Math.min(TIME_MS.most, Math.max(TIME_MS.least, Math.round(performance.now() - startedAt))));
  }

  return (
    <div class={styles.task}>
      <div class={`stack ${styles.clue}`}>
        <h2 class="centered">{t("race.clock", { seconds: Math.floor(elapsedMs / 1000) })}</h2>
        <Lane label={t("race.you")} runner="🚀" share={done / words.length} />
        {bestMs && <Lane label={t("race.yourBest")} runner="⏱️" share={elapsedMs / bestMs} />}
      </div>
      {entry && <TileRack key={done} tiles={tiles} onChange={arrange} language={language} typing />}
      <p class={styles.remark} role="status">
        {entry && waitingTiles(tiles).length === 0 && t("race.notOurs", { word: entry.word })}
      </p>
    </div>
  );
}
