// All the sound of a room, for a TV or for a phone that stands in for one.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RoomMessage } from "../../../src/protocol/messages.ts";
import { themeName } from "../../themes/registry.ts";
import { Picture } from "../../ui/picture.tsx";
import { t } from "../../ui/text.ts";
import { useMsUntil } from "../../ui/timing.ts";
import type { Take } from "../games/game.ts";
import { screensOf } from "../games/registry.ts";
import { useSpokenRule } from "../screens/lead-in.tsx";
import { podiumBeat } from "../screens/podium/beats.ts";
import type { ScreenProps } from "../session/session.ts";
import { beatAloud, remarkOn } from "./compere.ts";
import { useEffects } from "./effects.ts";
import { momentOf, useMusic } from "./music.ts";
import styles from "./sound.module.css";
import { useVoice } from "./voice.ts";

const WELCOME_MS = 4000;

let lineCount = Math.floor(Math.random() * 3);

/** Goes through a line's wordings in turn, so that none is heard twice running. */
function nextTake(): Take {
  return (1 + (lineCount++ % 3)) as Take;
}

/** Greets whoever has just come into the lobby. */
function useWelcome({ players, phase }: RoomMessage): string | undefined {
  const known = useRef(new Set(players.map(({ id }) => id))).current;
  const [welcome, setWelcome] = useState<{ id: string; take: Take }>();
  useEffect(() => {
    const newcomer = players.filter(({ id }) => !known.has(id)).pop();
    for (const { id } of players) known.add(id);
    if (newcomer) setWelcome({ id: newcomer.id, take: nextTake() });
  }, [players]);
  useEffect(() => {
    const timer = setTimeout(setWelcome, WELCOME_MS, undefined);
    return () => clearTimeout(timer);
  }, [welcome]);
  const name = players.find(({ id }) => id === welcome?.id)?.name;
  return welcome && name && phase === "lobby" ? t(`compere.welcome.${welcome.take}`, { name }) : undefined;
}

/** The music and the voice, which a lesson goes without. */
function Show({ session, room, leftMs }: ScreenProps & { leftMs: number }): JSX.Element | null {
  const round = session.state.challenge.value ?? session.state.playerChallenge.value;
  const results = session.state.results.value;
  const take = useMemo(() => (results ? nextTake() : 1), [results?.roundId]);
  const welcome = useWelcome(room);
  const line = results ? remarkOn(room, results, take) : welcome;
  const rule = useSpokenRule(room.leadIn);
  const staged = round && !room.paused ? screensOf(round.gameType)?.aloud?.(round, room) : undefined;
  const [beat, gameOver] = [podiumBeat.value, session.state.gameOver.value];
  const honour = beat && gameOver ? beatAloud(beat, gameOver) : undefined;
  const own = honour ?? line ?? (room.paused ? undefined : rule);
  useVoice(own ?? staged?.text, round?.stageNumber, own ? undefined : staged?.language);
  useMusic(room.theme, momentOf(room, round, leftMs));
  if (!line) return null;
  return (
    <p key={line} class={styles.caption} data-caption>
      <Picture emoji="🎤" /> <span>{line}</span>
    </p>
  );
}

/** Draws only the compère's caption, so that its ticking redraws nothing else. */
export function Soundtrack(props: ScreenProps): JSX.Element | null {
  const { state } = props.session;
  const round = state.challenge.value ?? state.playerChallenge.value;
  const leftMs = useMsUntil(round?.endsAt ?? null) ?? round?.remainingMs ?? 0;
  useEffects(state, leftMs);
  return themeName.value === "lesson" ? null : <Show {...props} leftMs={leftMs} />;
}
