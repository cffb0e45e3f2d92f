// Arranges a tune for a small band, and renders it as one seamless loop.

export type Moment = "lobby" | "play" | "hurry" | "podium";

export interface Tune {
  stepsAMinute: number;
  /**
   * Each bar is its chords, a colon, and its steps: `"C G: E5 - D5 ."`. The chords share the bar evenly. A step is a
   * note, `-` to hold the last one, or `.` for a rest.
   */
  bars: string[];
}

/** A theme's music. */
export interface Tunes extends Record<Moment, Tune> {
  /** The strength of each harmonic in the instrument that leads. */
  timbre: number[];
}

interface Note {
  step: number;
  steps: number;
  /** A MIDI note number. */
  pitch: number;
}

const SAMPLE_RATE = 22_050;
const ECHO = { seconds: 0.17, level: 0.22 };
const LEVELS = { lead: 0.3, answer: 0.3, bass: 0.3, chords: 0.1, shaker: 0.06 };
const TIMBRES = { answer: [1, 0, 0.3, 0, 0.1], bass: [1, 0.5, 0.2, 0.1], chords: [1, 0.3, 0.1] };
const ATTACK_SECONDS = 0.008;
const RELEASE_SECONDS = 0.025;
const OCTAVE = 12;
const LEHMER = { factor: 48_271, modulus: 2 ** 31 - 1 };

/** Gives the semitones above C of a note or chord, such as "F#5" or "Bbm". */
function rootOf(name: string): number {
  const natural = "C D EF G A B".indexOf(name.charAt(0));
  return natural + Number(name.charAt(1) === "#") - Number(name.charAt(1) === "b");
}

/** Reads the melody, and makes a bass and broken chords to go with it. */
export function arrange({ bars }: Tune): { length: number } & Record<"melody" | "bass" | "chords", Note[]> {
  const [melody, bass, chords]: [Note[], Note[], Note[]] = [[], [], []];
  let step = 0;
  for (const bar of bars) {
    const [names = [], tokens = []] = bar.split(": ").map((half) => half.split(" "));
    const beat = tokens.length % 3 === 0 ? 3 : 4;
    for (const [at, token] of tokens.entries()) {
      const held = melody[melody.length - 1];
      if (token === "-" && held) held.steps++;
      else if (token !== ".") melody.push({ step, steps: 1, pitch: rootOf(token) + OCTAVE * (1 + +token.slice(-1)) });
      const chord = names[Math.floor((at * names.length) / tokens.length)] ?? "C";
      const [root, third] = [rootOf(chord), chord.endsWith("m") ? 3 : 4];
      const isFifth = at > 0 && names.length === 1;
      if (at % beat === 0) bass.push({ step, steps: 2, pitch: 40 + ((root + (isFifth ? 7 : 0) + 8) % OCTAVE) });
      else chords.push({ step, steps: 1, pitch: 55 + ((root + (at % 2 === 0 ? third : 7) + 5) % OCTAVE) });
      step++;
    }
  }
  return { length: step, melody, bass, chords };
}

/** Strikes a note: a quick rise, a fall, and silence before the next one. */
function strike({ gain }: GainNode, level: number, at: number, seconds: number): void {
  gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + ATTACK_SECONDS);
  gain.exponentialRampToValueAtTime(level / 4, at + seconds - RELEASE_SECONDS);
  gain.linearRampToValueAtTime(0, at + seconds - 0.001);
}

function noiseIn(context: BaseAudioContext): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, SAMPLE_RATE, SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  // Lehmer's generator gives the same noise each time, and the difference of two neighbours keeps only its hiss.
  for (let at = 0, last = 1; at < samples.length; at++) {
    const next = (last * LEHMER.factor) % LEHMER.modulus;
    samples[at] = (next - last) / LEHMER.modulus;
    last = next;
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/**
 * Plays the tune twice, the second time on another instrument and with a shaker. Each part has one oscillator, and the
 * work is done ahead, so that the slowest TV only has a recording to play.
 */
export async function render(tune: Tune, timbre: number[]): Promise<AudioBuffer> {
  const { length, melody, bass, chords } = arrange(tune);
  const stepSeconds = 60 / tune.stepsAMinute;
  const frames = Math.round(2 * length * stepSeconds * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, frames + Math.ceil(ECHO.seconds * SAMPLE_RATE), SAMPLE_RATE);
  const mix = new GainNode(context);
  mix.connect(context.destination);
  mix
    .connect(new DelayNode(context, { delayTime: ECHO.seconds }))
    .connect(new GainNode(context, { gain: ECHO.level }))
    .connect(context.destination);

  function playerOf(source: AudioScheduledSourceNode): GainNode {
    const envelope = new GainNode(context, { gain: 0 });
    source.connect(envelope).connect(mix);
    source.start();
    return envelope;
  }

  function play(notes: Note[], harmonics: number[], level: number): void {
    const wave = context.createPeriodicWave(new Float32Array(harmonics.length + 1), Float32Array.of(0, ...harmonics));
    const oscillator = new OscillatorNode(context, { periodicWave: wave });
    const envelope = playerOf(oscillator);
    for (const { step, steps, pitch } of notes) {
      oscillator.frequency.setValueAtTime(440 * 2 ** ((pitch - 69) / OCTAVE), step * stepSeconds);
      strike(envelope, level, step * stepSeconds, steps * stepSeconds);
    }
  }

  const again = (notes: Note[]): Note[] => notes.map((note) => ({ ...note, step: note.step + length }));
  play(melody, timbre, LEVELS.lead);
  play(again(melody), TIMBRES.answer, LEVELS.answer);
  play([...bass, ...again(bass)], TIMBRES.bass, LEVELS.bass);
  play([...chords, ...again(chords)], TIMBRES.chords, LEVELS.chords);
  const shaker = playerOf(noiseIn(context));
  for (const { step } of again(chords)) strike(shaker, LEVELS.shaker, step * stepSeconds, 0.07);

  // The echo of the last notes belongs under the first ones.
  const played = (await context.startRendering()).getChannelData(0);
  const loop = context.createBuffer(1, frames, SAMPLE_RATE);
  const samples = loop.getChannelData(0);
  samples.set(played.subarray(0, frames));
  for (const [at, echo] of played.subarray(frames).entries()) samples[at] = (samples[at] ?? 0) + echo;
  return loop;
}
