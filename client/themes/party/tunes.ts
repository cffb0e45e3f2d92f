import type { Tunes } from "../../party/sound/synth.ts";

const RAG = "C: E4 C5 - E4 C5 - E4 C5";
const RAG_RISE = ["F: - - - - - C5 D5 D#5", "C G: E5 C5 D5 E5 - B4 D5 -"];
const WEASEL = ["C G: C5 - C5 D5 - D5", "C: E5 G5 E5 C5 - G4", "C G: C5 - C5 D5 - F5"];
const POP = ["F G: A5 - . D5 - F5", "C: E5 - - C5 - G4"];
const GALLOP = "C: G4 - G4 G4 G4 - G4 G4";

/** All are in the public domain. */
export const tunes: Tunes = {
  timbre: [1, 0.55, 0.3, 0.15, 0.08],
  // The Entertainer, by Scott Joplin (1902).
  lobby: {
    stepsAMinute: 300,
    bars: [
      ...[RAG, ...RAG_RISE, "C: C5 - - - - - D4 D#4"],
      ...[RAG, "F: - - - - - - A4 G4", "D: F#4 A4 C5 E5 - D5 C5 A4", "G: D5 - - - - - D4 D#4"],
      ...[RAG, ...RAG_RISE, "C: C5 - - - - - C5 D5"],
      ...["C: E5 C5 D5 E5 - C5 D5 C5", "F Fm: E5 C5 D5 E5 - C5 D5 C5", "C G: E5 C5 D5 E5 - B4 D5 -"],
      "C: C5 - - - - - D4 D#4",
    ],
  },
  // Pop Goes the Weasel, a traditional English tune.
  play: {
    stepsAMinute: 280,
    bars: [
      ...[...WEASEL, "C: E5 - - C5 - G4", ...WEASEL.slice(0, 2), ...POP],
      ...["Am: C6 - C6 A5 - C6", "G: B5 D6 B5 G5 - G5", "Am: C6 - C6 A5 - C6", "G: B5 - - G5 - E5"],
      ...["F: F5 - E5 F5 - G5", "F C: A5 - B5 C6 - .", ...POP],
    ],
  },
  // The overture to William Tell, by Gioachino Rossini (1829).
  hurry: {
    stepsAMinute: 540,
    bars: [
      ...[GALLOP, "C: C5 - D5 - E5 - G4 G4", "C: G4 - G4 G4 C5 - E5 E5", "G: D5 - B4 - G4 - G4 G4"],
      ...[GALLOP, "C: C5 - D5 - E5 - C5 E5", "G: G5 - - - - F5 E5 D5", "C: C5 - E5 - C5 - G4 G4"],
    ],
  },
  // For He's a Jolly Good Fellow, a traditional French tune.
  podium: {
    stepsAMinute: 340,
    bars: [
      ...["C: E5 - E5 E5 D5 E5", "F C: F5 - - E5 - E5", "G: D5 - D5 D5 C5 D5", "C: E5 - - C5 - D5"],
      ...["C: E5 - E5 E5 D5 E5", "F: F5 - - A5 - A5", "C G: G5 A5 G5 F5 E5 D5", "C: C5 - - - - C5"],
    ],
  },
};
