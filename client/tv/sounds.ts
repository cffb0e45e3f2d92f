import { useEffect, useRef } from "preact/hooks";
import { gameOf, isShowing, screensOf } from "../party/games/registry.ts";
import { modeOf } from "../party/modes/registry.ts";
import type { RoomState } from "../party/session/room-state.ts";
import { isBoolean } from "../storage/slot.ts";
import { stored } from "../storage/stored.ts";
import { useMsUntil } from "../ui/timing.ts";

/** Each tune is a list of notes, in semitones above the A at 440 Hz. */
const TUNES = {
  join: [10, 15],
  round: [3, 7, 10],
  solve: [15, 19, 22],
  step: [22, 27],
  tick: [3],
  star: [10, 15, 19, 22, 27],
  miss: [7, 3],
  podium: [3, 7, 10, 15, 10, 15, 19, 27],
};
const NOTE_GAP_SECONDS = 0.1;
const RING_SECONDS = 0.6;
const REPEAT_SECONDS = 0.25;

type Tune = keyof typeof TUNES;

export const muted = stored("muted", isBoolean, false);

const lastPlayedAt: Partial<Record<Tune, number>> = {};
let audio: AudioContext | undefined;

/** Browsers allow sound only after a press on the page. */
function wake(): void {
  // Safari 14.0 has only a prefixed one, and stays silent.
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}
addEventListener("click", wake, true);
addEventListener("keydown", wake, true);

/** Plays a tune on small synthesised bells. */
function play(tune: Tune): void {
  if (muted.peek() || audio?.state !== "running") return;
  // In a crowd the same thing happens many times at once.
  if (audio.currentTime - (lastPlayedAt[tune] ?? -1) < REPEAT_SECONDS) return;
  lastPlayedAt[tune] = audio.currentTime;
  for (const [index, semitones] of TUNES[tune].entries()) {
    const startsAt = audio.currentTime + index * NOTE_GAP_SECONDS;
    const bell = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.14, startsAt).exponentialRampToValueAtTime(0.001, startsAt + RING_SECONDS);
    bell.connect(fade).connect(audio.destination);
    bell.start(startsAt);
    bell.stop(startsAt + RING_SECONDS);
  }
}

const TICKING_SECONDS = 5;

/** Plays when its cue changes. A count plays only as it rises. */
function useTune(cue: string | number | boolean | undefined, tune: Tune): void {
  const before = useRef(cue);
  useEffect(() => {
    if (typeof cue === "number" ? cue > Number(before.current) : cue) play(tune);
    before.current = cue;
  }, [cue]);
}

/** A component that draws nothing, so that its ticking redraws nothing else. */
export function Soundtrack({ state }: { state: RoomState }): null {
  const { room, challenge, progress, results, gameOver } = state;
  const leftMs = useMsUntil(challenge.value?.endsAt ?? null) ?? challenge.value?.remainingMs ?? 0;
  useTune(room.value?.players.length ?? 0, "join");
  const isSecret = challenge.value && gameOf(challenge.value.gameType).hasStages;
  useTune(isSecret ? 0 : (progress.value?.players?.filter(({ solved }) => solved).length ?? 0), "solve");
  const screens = challenge.value && screensOf(challenge.value.gameType);
  useTune((challenge.value && screens?.stepsIn?.(progress.value?.players ?? [], challenge.value, leftMs)) ?? 0, "step");
  const isTicking = challenge.value?.endsAt && !isShowing(challenge.value);
  const secondsLeft = isTicking ? Math.ceil(leftMs / 1000) : 0;
  // In a calm mode, no sound may drown a spoken word, hurry a player or pass judgement on them.
  const isCalm = room.value && modeOf(room.value).isCalm;
  useTune(!isCalm && challenge.value?.roundId, "round");
  useTune(!isCalm && secondsLeft > 0 && secondsLeft <= TICKING_SECONDS && `${secondsLeft}`, "tick");
  useTune(!isCalm && results.value?.roundId, results.value?.teamStar ? "star" : "miss");
  useTune(gameOver.value !== null, "podium");
  return null;
}
