// The synthesiser and every theme's tunes, on a bare page.
import { render } from "../../../client/party/sound/synth.ts";

const themes = import.meta.glob("../../../client/themes/*/tunes.ts", { import: "tunes", eager: true });
const peakOf = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rmsOf = (samples: Float32Array) => Math.sqrt(samples.reduce((sum, each) => sum + each ** 2, 0) / samples.length);

/** Renders a tune, and measures it. `seam` is the jump from its last sample to its first. */
async function measure(tune, timbre) {
  const loop = await render(tune, timbre);
  const samples = loop.getChannelData(0);
  const half = loop.sampleRate / 2;
  const parts = Array.from({ length: Math.floor(samples.length / half) }, (_, at) =>
    rmsOf(samples.subarray(at * half, (at + 1) * half)),
  );
  return {
    seconds: loop.duration,
    peak: peakOf(samples),
    rms: rmsOf(samples),
    quietest: Math.min(...parts),
    seam: Math.abs(samples[0] - samples[samples.length - 1]),
  };
}

Object.assign(window, { themes, measure });
