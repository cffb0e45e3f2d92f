import { box, each, oval } from "../shapes.ts";
import type { ThemeArt } from "../theme.ts";

const BUSHES = [30, 52, 150, 255, 280, 360];

export const art: ThemeArt = {
  garland: [],
  drift: { pieces: [], way: "down" },
  keepsake: {
    shapes: [
      ["#a9e2ff55", box(12, 24, 76, 92, 16) + box(26, 14, 48, 10)],
      ["#ad7c3e", box(22, 4, 56, 13, 4)],
      ["#ffffff55", box(18, 40, 4, 44, 2)],
    ],
    top: [50, 100],
    body: { top: 40, bottom: 104, topWidth: 52, bottomWidth: 52 },
  },
  ride: [
    ["currentColor", "M6 16h18v4h-6l4 8h46q24 2 30 18H8V20H6z"],
    ["#1b2433", oval(26, 47, 12) + oval(78, 48, 11)],
    ["#dfe8f5", oval(26, 47, 5) + oval(78, 48, 4.5)],
  ],
  landscape: {
    sky: ["#14284a", "#4a7db3"],
    moon: [],
    far: [["#2f6485", "M0 80q50-36 100-10t100-4 100 2 100 12v20H0z"]],
    near: [
      ["#2c7d5b", `M0 92q50-12 100-2t100 0 100 0 100 2v8H0z${each(BUSHES, (x) => oval(x, 86, 11))}`],
      ["#dfe8f5", box(0, 98, 400, 2)],
    ],
    ground: ["#51617a", "#2a3547"],
  },
};
