import type { Tunes } from "../../party/sound/synth.ts";

const BONNIE = ["C: E5 - - D5 C5 -", "F: D5 - C5 - A4 -", "C: G4 - E4 - - -", "C: - - - - G4 -"];
const EARLY = ["Dm C: C5 - A4 - G4 - E4 -", "Dm: D4 - - - D4 - - -"];

/** All are traditional, and in the public domain. */
export const tunes: Tunes = {
  timbre: [1, 0.7, 0.55, 0.3, 0.25, 0.12],
  // My Bonnie Lies over the Ocean.
  lobby: {
    stepsAMinute: 320,
    bars: [
      ...[...BONNIE, "C: E5 - - D5 C5 -", "D: C5 - B4 - C5 -", "G: D5 - - - - -", "G: - - - - G4 -"],
      ...[...BONNIE, "F: A4 - D5 - C5 -", "G: B4 - A4 - B4 -", "C: C5 - - - - -", "C: - - - - G4 -"],
    ],
  },
  // The Drunken Sailor.
  play: {
    stepsAMinute: 340,
    bars: [
      ...["Dm: A4 - A4 A4 A4 - A4 A4", "Dm: A4 - D4 - F4 - A4 -", "C: G4 - G4 G4 G4 - G4 G4", "C: G4 - C4 - E4 - G4 -"],
      ...["Dm: A4 - A4 A4 A4 - A4 A4", "Dm: A4 - B4 - C5 - D5 -", ...EARLY],
      ...["Dm: A4 - - - A4 - - A4", "Dm: A4 - D4 - F4 - A4 -", "C: G4 - - - G4 - - G4", "C: G4 - C4 - E4 - G4 -"],
      ...["Dm: A4 - - - A4 - - A4", "Dm: A4 - B4 - C5 - D5 -", ...EARLY],
    ],
  },
  // The Sailor's Hornpipe.
  hurry: {
    stepsAMinute: 480,
    bars: [
      ...[
        "C: C5 - C4 - C4 - G4 F4",
        "C: E4 G4 C5 B4 C5 E5 D5 C5",
        "D: D5 - D4 - D4 - D5 C5",
        "G: B4 D5 G5 F#5 G5 - A5 B5",
      ],
      ...["F: C6 B5 A5 G5 A5 G5 F5 E5", "G: F5 E5 D5 C5 C5 B4 A4 G4", "F G: A4 C5 B4 D5 C5 E5 D5 F5"],
      "C: E5 - C5 - C5 - C5 B4",
    ],
  },
  // Row, Row, Row Your Boat.
  podium: {
    stepsAMinute: 350,
    bars: [
      ...["C: C5 - - C5 - -", "C: C5 - D5 E5 - -", "C: E5 - D5 E5 - F5", "C: G5 - - - - -"],
      ...["C: C6 C6 C6 G5 G5 G5", "C: E5 E5 E5 C5 C5 C5", "G: G5 - F5 E5 - D5", "C: C5 - - - - ."],
    ],
  },
};
