// The short jingles that mark what happens in a game.
import { useEffect, useRef } from "preact/hooks";
import { gameOf, isShowing, screensOf } from "../games/registry.ts";
import { modeOf } from "../modes/registry.ts";
import { podiumBeat } from "../screens/podium/beats.ts";
import type { RoomState } from "../session/room-state.ts";
import { audio, isAudible } from "./audio.ts";
import { effectsOn } from "./switches.ts";

/** Each jingle is a list of notes, in semitones above the A at 440 Hz. */
const JINGLES = {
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

type Jingle = keyof typeof JINGLES;

const lastPlayedAt: Partial<Record<Jingle, number>> = {};

/** Plays a jingle on small synthesised bells. */
function play(jingle: Jingle): void {
  if (!audio || !isAudible.peek() || !effectsOn.peek()) return;
  // In a crowd the same thing happens many times at once.
  if (audio.currentTime - (lastPlayedAt[jingle] ?? -1) < REPEAT_SECONDS) return;
  lastPlayedAt[jingle] = audio.currentTime;
  for (const [index, semitones] of JINGLES[jingle].entries()) {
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
function useJingle(cue: string | number | boolean | undefined, jingle: Jingle): void {
  const before = useRef(cue);
  useEffect(() => {
    if (typeof cue === "number" ? cue > Number(before.current) : cue) play(jingle);
    before.current = cue;
  }, [cue]);
}

/** Plays the jingles. `leftMs` is the time left in the stage. */
export function useEffects(state: RoomState, leftMs: number): void {
  const { room, challenge, playerChallenge, progress, results, gameOver } = state;
  const round = challenge.value ?? playerChallenge.value;
  useJingle(room.value?.players.length ?? 0, "join");
  const isSecret = challenge.value && gameOf(challenge.value.gameType).hasStages;
  useJingle(isSecret ? 0 : (progress.value?.players?.filter(({ solved }) => solved).length ?? 0), "solve");
  const screens = challenge.value && screensOf(challenge.value.gameType);
  useJingle(
    (challenge.value && screens?.stepsIn?.(progress.value?.players ?? [], challenge.value, leftMs)) ?? 0,
    "step",
  );
  const isTicking = round?.endsAt && !isShowing(round);
  const secondsLeft = isTicking ? Math.ceil(leftMs / 1000) : 0;
  // In a calm mode, no sound may drown a spoken word, hurry a player or pass judgement on them.
  const isCalm = room.value && modeOf(room.value).isCalm;
  useJingle(!isCalm && round?.roundId, "round");
  useJingle(!isCalm && secondsLeft > 0 && secondsLeft <= TICKING_SECONDS && `${secondsLeft}`, "tick");
  useJingle(!isCalm && results.value?.roundId, results.value?.teamStar ? "star" : "miss");
  useJingle(gameOver.value !== null, "round");
  const beat = podiumBeat.value;
  useJingle(beat?.kind === "award" && beat.player.playerId, "solve");
  useJingle(beat?.kind === "place" && `${beat.rank}`, beat?.kind === "place" && beat.rank === 1 ? "podium" : "star");
}
