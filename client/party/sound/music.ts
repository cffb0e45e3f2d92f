// Which tune a room hears, and how loudly.
import { useEffect, useState } from "preact/hooks";
import type { RoomMessage, RoundHeader } from "../../../src/protocol/messages.ts";
import { isShowing, screensOf } from "../games/registry.ts";
import { audio, isAudible } from "./audio.ts";
import { musicOn } from "./switches.ts";
import { type Moment, render, type Tunes } from "./synth.ts";
import { isSpeaking } from "./voice.ts";

const THEME_TUNES = import.meta.glob<Tunes>("../../themes/*/tunes.ts", { import: "tunes" });
const LEVELS: Record<Moment, number> = { lobby: 0.5, play: 0.3, hurry: 0.45, podium: 0.55 };
/** The share of its level that the music keeps while a voice speaks. */
const DUCKED = 0.2;
const FADE_SECONDS = 0.08;
const HURRY_MS = 10_000;
/** The podium ends on a calm screen, so its tune gives way to the lobby's. */
const CELEBRATION_MS = 45_000;

const volume = audio && new GainNode(audio, { gain: 0 });
if (audio) volume?.connect(audio.destination);

/** The tunes that have been rendered, by theme and moment. */
const loops = new Map<string, Promise<AudioBuffer | undefined>>();

/** Gives a theme's loop. A theme whose tunes can't be fetched is silent, since no game needs them. */
function loopOf(theme: string, moment: Moment): Promise<AudioBuffer | undefined> {
  const key = `${theme} ${moment}`;
  const made = async (): Promise<AudioBuffer | undefined> => {
    const tunes = await THEME_TUNES[`../../themes/${theme}/tunes.ts`]?.().catch(() => undefined);
    return tunes && render(tunes[moment], tunes.timbre);
  };
  const loop = loops.get(key) ?? made();
  loops.set(key, loop);
  return loop;
}

/** Gives nothing in a pause, or while people must talk or listen. */
export function momentOf(room: RoomMessage, round: RoundHeader | null, leftMs: number): Moment | undefined {
  if (room.paused) return undefined;
  if (room.phase === "podium") return "podium";
  if (room.phase === "lobby" || room.phase === "lead-in") return "lobby";
  if (!round) return "play";
  if (screensOf(round.gameType)?.needsQuiet?.(round)) return undefined;
  // A short stage would be nearly all hurry.
  const canHurry = (round.durationMs ?? 0) > 2 * HURRY_MS && !isShowing(round);
  return canHurry && leftMs <= HURRY_MS ? "hurry" : "play";
}

function startLoop(theme: string, moment: Moment): () => void {
  let stop = (): void => {};
  let isWanted = true;
  loopOf(theme, moment).then((buffer) => {
    if (!isWanted || !buffer || !audio || !volume) return;
    const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
    const fade = new GainNode(audio, { gain: LEVELS[moment] });
    const now = (): number => source.context.currentTime;
    source.connect(fade).connect(volume);
    source.start();
    stop = () => {
      fade.gain.setTargetAtTime(0, now(), FADE_SECONDS);
      source.stop(now() + 6 * FADE_SECONDS);
    };
  });
  return () => {
    isWanted = false;
    stop();
  };
}

/** Plays the theme's tune for the moment. Nothing is fetched or rendered until it can be heard. */
export function useMusic(theme: string, moment: Moment | undefined): void {
  const [hasCelebrated, setCelebrated] = useState(false);
  useEffect(() => {
    setCelebrated(false);
    const timer = moment === "podium" ? setTimeout(setCelebrated, CELEBRATION_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [moment]);

  const calmed = moment === "podium" && hasCelebrated ? "lobby" : moment;
  const heard = isAudible.value && musicOn.value ? calmed : undefined;
  useEffect(() => heard && startLoop(theme, heard), [theme, heard]);
  useEffect(() => {
    volume?.gain.setTargetAtTime(isSpeaking.value ? DUCKED : 1, volume.context.currentTime, FADE_SECONDS);
  }, [isSpeaking.value]);
}
