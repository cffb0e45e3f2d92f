import { box, each, oval, peak, spaced } from "../shapes.ts";
import type { Shapes, ThemeArt } from "../theme.ts";

const PUMPKINS = [30, 128, 146, 262, 372];
const TREES = [80, 215, 320];

const lantern = (color: string): Shapes => [
  ["#5fae5a", box(9, 0, 2, 6)],
  [color, oval(10, 12, 9.5, 8)],
  ["#3b1a05", `${peak(6.5, 11, 3.5, 3)}${peak(13.5, 11, 3.5, 3)}M5 13.500q5 2.5 10 0-5 7-10 0z`],
];

export const art: ThemeArt = {
  garland: ["#ff9a3d", "#b9f07a", "#ff9a3d", "#dcc2ff"].map(lantern),
  drift: {
    pieces: [
      [
        ["#fbf3df", "M4 18V8a6 6 0 0 1 12 0v10l-3-2-3 2-3-2z"],
        ["#2a0f3d", `${oval(8, 8, 1)}${oval(12, 8, 1)}M8 11h4q-2 3-4 0z`],
      ],
    ],
    way: "up",
  },
  keepsake: {
    shapes: [
      ["#ff8a3d", "M24 118q-4-10 6-16h40q10 6 6 16z"],
      ["#ffe699", "M36 118q0-8 6-12h16q6 4 6 12z"],
      ["#4b4470", oval(50, 73, 46, 37) + box(16, 98, 9, 18, 4) + box(75, 98, 9, 18, 4)],
      ["#9be86a", oval(50, 38, 36, 9) + oval(36, 29, 9) + oval(60, 27, 12) + oval(30, 12, 4) + oval(72, 8, 5)],
      ["#6f66a0", box(7, 37, 86, 11, 5.5)],
    ],
    top: [50, 72],
    body: { top: 58, bottom: 98, topWidth: 74, bottomWidth: 54 },
  },
  ride: [
    ["currentColor", "M34 24h28q6 10 4 20H22q4-12 12-20z"],
    ["#b9793a", "M24 41l66-4q6-1 8-6l2 3q-2 8-10 8l-66 5z"],
    ["#f5c451", "M28 39Q14 30 0 31l6 6-6 4 6 4-5 5 6 2-3 6q14 0 24-9z"],
    ["#8b4fd0", box(24, 37, 6, 14, 2)],
  ],
  landscape: {
    sky: ["#1e0a33", "#8a3f7a"],
    moon: [
      ["#ffcf7a22", oval(50, 50, 50)],
      ["#ffcf7a", oval(50, 50, 38)],
      ["#2a0f3d", "M50 50q-8-12-22-6 6 2 6 8 6-2 8 4 4-2 8 4 4-6 8-4 2-6 8-4 0-6 6-8-14-6-22 6z"],
    ],
    far: [
      [
        "#452066",
        `M0 84q50-30 100-8t100-12 100 10 100 10v16H0z${box(212, 32, 30, 30)}${peak(227, 33, 38, 16)}${box(238, 22, 13, 42)}${peak(244.5, 23, 19, 20)}`,
      ],
      ["#ffcf7a", box(217, 39, 6, 8, 2) + box(229, 39, 6, 8, 2) + box(242, 28, 5, 8, 2)],
    ],
    near: [
      [
        "#24103a",
        each(
          TREES,
          (x) => `M${x - 5} 100q4-18 1-28-12-2-16-14 8 9 16 8-2-12 4-22-1 12 3 18 9-2 13-12-1 15-12 18-1 16 4 32z`,
        ) +
          each(spaced(2, 8, 400), (x) => box(x, 88, 3, 12) + peak(x + 1.5, 88, 3, 3)) +
          box(0, 91, 400, 1.5),
      ],
      ["#5fae5a", each(PUMPKINS, (x) => box(x - 1, 84, 2, 4))],
      ["#ff9a3d", each(PUMPKINS, (x) => oval(x, 93, 8.5, 7))],
      [
        "#fff0b0",
        each(PUMPKINS, (x) => `${peak(x - 3, 92, 3, 3)}${peak(x + 3, 92, 3, 3)}M${x - 4.5} 94q4.5 2 9 0-4.5 6-9 0z`),
      ],
    ],
    ground: ["#4d2a75", "#24103a"],
  },
};
