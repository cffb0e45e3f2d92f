import { BRIGHTS, box, each, oval, peak, spaced } from "../shapes.ts";
import type { Shapes, ThemeArt } from "../theme.ts";

const TOWERS = spaced(0, 25, 400).map((x, index) => ({ x, height: 26 + ((index * 23) % 37) }));
const TENTS = [40, 215, 345];
const SPOKES = spaced(0, Math.PI / 5, 6.2).map((turn) => ({
  x: 125 + 30 * Math.cos(turn),
  y: 60 + 30 * Math.sin(turn),
}));

const balloon = (color: string): Shapes => [
  ["#fbf3df", box(9.8, 13, 0.4, 7)],
  [color, oval(10, 7, 5.5, 7) + peak(10, 15, 3, 2)],
];

export const art: ThemeArt = {
  garland: BRIGHTS.map((color) => [[color, "M0 0h20L10 22z"]]),
  drift: { pieces: BRIGHTS.map(balloon), way: "up" },
  keepsake: {
    shapes: [
      ["#e9e4ff", oval(50, 112, 49, 6)],
      ["#c9426b", box(8, 76, 84, 36, 6)],
      ["#e05a83", box(19, 49, 62, 28, 5)],
      ["#f07ba0", box(30, 27, 40, 23, 4)],
      [
        "#fff2dc",
        `M8 83q0-8 7-8h70q7 0 7 8${"q-6 7-12 0".repeat(7)}zM19 55q0-7 6-7h50q6 0 6 7${"q-6.2 6-12.4 0".repeat(5)}zM30 32q0-6 5-6h30q5 0 5 6${"q-5 6-10 0".repeat(4)}z`,
      ],
      ["#7fd0ff", each([37, 48, 59], (x) => box(x, 14, 4, 13, 1))],
      ["#ffd977", each([39, 50, 61], (x) => `M${x} 4q6 8 0 9-6-1 0-9z`)],
    ],
    top: [50, 42],
    body: { top: 58, bottom: 104, topWidth: 44, bottomWidth: 74 },
  },
  ride: [
    ["#ff8a3d", "M22 30 6 27l5 7-11 5 11 5-5 7 16-3z"],
    ["#ffe699", "M20 34 9 39l11 5z"],
    ["#f0647d", "M38 28 12 14l6 18zM38 50 12 60l6-14z"],
    ["#f6f2ff", "M16 30q44-14 84 9-40 23-84 9z"],
    ["#f0647d", "M78 29.500q12 3.5 22 9.5-10 6-22 9.5 4-9.5 0-19z"],
    ["#5546b8", oval(63, 39, 7) + box(16, 30, 5, 18)],
    ["currentColor", oval(63, 39, 4.8) + box(27, 36, 24, 6, 3)],
  ],
  landscape: {
    sky: ["#1d1259", "#b0458f"],
    moon: [
      ["#ffd97722", oval(50, 50, 46)],
      ["#ffd977", oval(50, 50, 25)],
      ["#f0647d", "M26 50Q-6 68 14 70q40-2 76-30 10-12-19-4 12 0 0 8Q44 62 20 64q-8-2 6-10z"],
    ],
    far: [
      ["#4a2a8f", each(TOWERS, ({ x, height }) => box(x, 100 - height, 23, height))],
      [
        "#ffd97799",
        each(TOWERS, ({ x, height }) =>
          each(spaced(105 - height, 9, 92), (y, row) => box(x + 4 + ((row + x) % 3) * 6, y, 3, 4)),
        ),
      ],
    ],
    near: [
      [
        "#d9ccff",
        `${each(SPOKES, ({ x, y }) => `M124.3 59.500L${x} ${y}L125.7 60.500z`)}M125 58l16 42h-3l-13-35-13 35h-3z${oval(125, 60, 30.6)}M95.6 60a29.4 29.4 0 1 0 58.8 0a29.4 29.4 0 1 0-58.8 0z`,
      ],
      ...BRIGHTS.map((color, index): Shapes[0] => [
        color,
        each(
          SPOKES.filter((_, at) => at % 4 === index),
          ({ x, y }) => box(x - 3.5, y - 1, 7, 6, 2),
        ) + oval(268 + index * 7, 66 + (index % 2) * 7, 5, 6),
      ]),
      ["#d9ccff", each([0, 1, 2, 3], (index) => `M278 100L${268 + index * 7} ${72 + (index % 2) * 7}h.8z`)],
      ["#fff2dc", each(TENTS, (x) => box(x - 20, 84, 40, 16) + peak(x, 85, 48, 20))],
      [
        "#f0647d",
        each(
          TENTS,
          (x) =>
            `M${x} 65l-16 20h8zM${x} 65l8 20h8zM${x} 66v-8l7 3-6 2v3z${box(x - 15, 85, 7, 15)}${box(x + 8, 85, 7, 15)}`,
        ),
      ],
      ["#2b1a6b", each(TENTS, (x) => peak(x, 100, 11, 14)) + box(0, 98, 400, 2)],
    ],
    ground: ["#5b3cc4", "#2b1a6b"],
  },
};
