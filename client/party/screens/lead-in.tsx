// What comes before a game's first round: its rules, if the room has never played it, and otherwise a title card.
import type { JSX } from "preact";
import type { RoomMessage } from "../../../src/protocol/messages.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/text.ts";
import { SlidingWord, Word } from "../../ui/tile.tsx";
import { useMsUntil } from "../../ui/timing.ts";
import type { GameEntry } from "../games/game.ts";
import { gameOf, screensOf } from "../games/registry.ts";
import type { LeadInProps, LeadInView } from "../modes/mode.ts";
import { hasOtherLanguage } from "../session/room-state.ts";
import type { ScreenProps } from "../session/session.ts";
import styles from "./lead-in.module.css";
import { Avatar, Chip, Chips } from "./players.tsx";
import { Clock } from "./status.tsx";

const STEP_COUNT = 3;
/** Long enough to say a step. */
const STEP_MS = 6500;
/** With more players than this, those who are ready are shown by their animals alone. */
const MOST_NAMED = 8;

/** How many of the rules' steps have gone by. It follows the room's clock, so that every screen agrees, even after a reload. */
function useStepsPast(leadIn: LeadInView | undefined): number {
  const leftMs = useMsUntil(leadIn?.endsAt ?? null) ?? leadIn?.remainingMs ?? 0;
  const durationMs = leadIn?.durationMs ?? 0;
  const stepMs = Math.min(STEP_MS, durationMs / STEP_COUNT);
  return durationMs ? Math.max(0, Math.floor((durationMs - leftMs - 1) / stepMs)) : 0;
}

/** The words of a lead-in that are to be said now. The rules are told once, and only if they wait to be heard. */
export function useSpokenRule(leadIn: LeadInView | undefined): string | undefined {
  const past = useStepsPast(leadIn);
  if (!leadIn) return undefined;
  const { name, steps } = gameOf(leadIn.gameType);
  if (!leadIn.readyIds) return name;
  return past === 0 ? `${name}. ${steps[0]}` : steps[past];
}

/** A puzzle arrives, turns into its answer, and is marked right. */
function TileExample({
  example: [puzzle = "", answer = ""],
  step,
}: Pick<GameEntry, "example"> & { step: number }): JSX.Element {
  const shown = step === 0 ? puzzle : answer;
  const tone = step === 2 ? "green" : undefined;
  const isJumble = [...puzzle].sort().join() === [...answer].sort().join();
  return (
    <div class={styles.tiles}>
      {isJumble ? (
        <SlidingWord tiles={[...puzzle]} shown={[...shown]} label={shown} toneAt={() => tone} tumble />
      ) : (
        <Word key={shown} text={shown} tone={tone} tumble />
      )}
    </div>
  );
}

function Rules({ leadIn }: { leadIn: LeadInView }): JSX.Element {
  const step = useStepsPast(leadIn) % STEP_COUNT;
  const { example, steps } = gameOf(leadIn.gameType);
  const Example = screensOf(leadIn.gameType)?.Example;
  return (
    <div class={styles.rules}>
      <div class={styles.example} aria-hidden="true">
        {Example ? <Example step={step} /> : <TileExample example={example} step={step} />}
      </div>
      <ol class="plain-list" aria-label={t("rules.title")}>
        {steps.map((text, index) => (
          <li key={text} aria-current={index === step ? "step" : undefined}>
            <b aria-hidden="true">{index + 1}</b>
            <span>{text}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function WhoIsReady({ room, readyIds }: { room: RoomMessage; readyIds: string[] }): JSX.Element {
  const players = room.players.filter(({ online, onTv, teacher }) => online && !onTv && !teacher);
  const ready = players.filter(({ id }) => readyIds.includes(id));
  return (
    <div class={styles.ready}>
      <p>{t("rules.readyCount", { count: ready.length, total: players.length })}</p>
      {players.length > MOST_NAMED ? (
        <div class={styles.animals}>
          {ready.map((player) => (
            <Avatar key={player.id} player={player} />
          ))}
        </div>
      ) : (
        <Chips>
          {players.map((player) => (
            <Chip
              key={player.id}
              player={player}
              lit={ready.includes(player)}
              badge={ready.includes(player) ? "✓" : undefined}
            />
          ))}
        </Chips>
      )}
    </div>
  );
}

interface Billing {
  /** The line above the game's name. */
  eyebrow?: string;
  /** What this game decides. */
  stakes?: string;
}

export function LeadIn({ room, leadIn, eyebrow, stakes }: LeadInProps & Billing): JSX.Element {
  const { name, tagline, isInEnglish } = gameOf(leadIn.gameType);
  return (
    <section class={styles.leadIn} data-new={leadIn.isNew}>
      <div class={styles.title}>
        <div>
          <p class={styles.eyebrow}>{eyebrow ?? t("mode.getReadyEyebrow")}</p>
          <h1>{name}</h1>
        </div>
        <Clock timing={leadIn} calm />
      </div>
      {(stakes || !leadIn.isNew) && <p class={styles.stakes}>{stakes ?? tagline}</p>}
      {isInEnglish && hasOtherLanguage(room) && <p class={styles.stakes}>{t("language.ownScramble")}</p>}
      {leadIn.isNew && <Rules leadIn={leadIn} />}
      {leadIn.readyIds && <WhoIsReady room={room} readyIds={leadIn.readyIds} />}
    </section>
  );
}

/** Ends the wait for players to be ready. */
export function SkipRulesButton({ session, room, look }: ScreenProps & { look: string }): JSX.Element | null {
  if (!room.leadIn?.readyIds || room.paused || !session.canRun.value) return null;
  return (
    <Button
      label={t("rules.startNow")}
      class={look}
      data-autofocus
      onClick={() => session.send({ type: "skip-rules" })}
    />
  );
}
