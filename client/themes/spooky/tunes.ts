import type { Tunes } from "../../party/sound/synth.ts";

const TIPTOE = ["Dm: D5 . D5 D5 C#5 B4", "A: C#5 . D5 E5 . A4"];
const KING = ["Am: A4 B4 C5 D5 E5 C5 E5 .", "B Bb: D#5 B4 D#5 . D5 Bb4 D5 ."];
const KING_ENDS = ["Am: A4 B4 C5 D5 E5 C5 E5 A5", "C: G5 E5 C5 E5 G5 - - ."];

/** All are in the public domain. */
export const tunes: Tunes = {
  timbre: [1, 0, 0.5, 0, 0.25, 0, 0.1],
  // After the Funeral March of a Marionette, by Charles Gounod (1872).
  lobby: {
    stepsAMinute: 270,
    bars: [
      ...[...TIPTOE, ...TIPTOE, "Dm: D5 . F5 A5 - G5", "F: F5 . A5 C6 - Bb5"],
      ...["A: A5 . G5 F5 . E5", "Dm: D5 . . . . A4"],
    ],
  },
  // In the Hall of the Mountain King, by Edvard Grieg (1875).
  play: {
    stepsAMinute: 230,
    bars: [
      ...[...KING, ...KING_ENDS, ...KING, ...KING_ENDS],
      ...["E: E5 F#5 G#5 A5 B5 G#5 B5 .", "E: C6 G#5 C6 . B5 G#5 B5 ."],
      ...["E: E5 F#5 G#5 A5 B5 G#5 B5 .", "E: C6 G#5 C6 . B5 - - ."],
    ],
  },
  // The fugue from the Toccata and Fugue in D minor, by Johann Sebastian Bach.
  hurry: {
    stepsAMinute: 460,
    bars: [
      ...["Dm: D5 A5 G5 A5 F5 A5 E5 A5", "Dm A: D5 A5 C#5 A5 D5 A5 E5 A5"],
      ...["Dm A: F5 A5 A4 A5 B4 A5 C#5 A5", "Dm A: D5 A5 C#5 A5 D5 A5 E5 A5"],
    ],
  },
  // Hungarian Dance No. 5, by Johannes Brahms (1869).
  podium: {
    stepsAMinute: 480,
    bars: [
      ...["Am: E4 - - - - - A4 -", "Am: C5 - - - - - A4 -", "E: G#4 - - - - - A4 B4", "Am: A4 - - - - - . ."],
      ...["Dm: F4 - - - - - G4 A4", "Am: E4 - - - - - . .", "E: D5 C5 C5 B4 B4 - - E5", "Am: A4 - - - - - . ."],
    ],
  },
};
