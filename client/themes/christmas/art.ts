import { BRIGHTS, box, each, oval, peak } from "../shapes.ts";
import type { Shapes, ThemeArt } from "../theme.ts";

const MOUNTAINS: [x: number, height: number][] = [
  [70, 62],
  [165, 44],
  [255, 72],
  [345, 48],
];
const PINES: [x: number, height: number][] = [
  [18, 30],
  [40, 42],
  [62, 26],
  [178, 36],
  [198, 24],
  [300, 28],
  [322, 44],
  [346, 32],
];
const COTTAGES = [112, 244];

const bulb = (color: string): Shapes => [
  [`${color}33`, oval(10, 14, 10)],
  ["#06150f", box(7.5, 0, 5, 7, 1)],
  [color, "M10 5c7 0 6 11 0 17C4 16 3 5 10 5z"],
];

export const art: ThemeArt = {
  garland: BRIGHTS.map(bulb),
  drift: { pieces: [[["#fbf3df", oval(10, 10, 4)]]], way: "down" },
  keepsake: {
    shapes: [
      ["#6e421e", box(43, 100, 14, 18, 2)],
      ["#1f6b4a", "M50 44 94 104q-44 10-88 0z"],
      ["#277f57", "M50 24 83 76q-33 9-66 0z"],
      ["#319465", "M50 6 72 47q-22 7-44 0z"],
      ["#fbf3df80", "M33 40q20 8 31-7q-9 18-31 7M23 68q30 12 50-8q-18 24-50 8M13 96q42 14 67-11q-23 29-67 11"],
    ],
    top: [50, 8],
    body: { top: 30, bottom: 98, topWidth: 18, bottomWidth: 68 },
  },
  ride: [
    ["#f5c451", "M26 46h4v10h-4zM62 46h4v10h-4zM6 54h72q14 0 16-13l4 1q-2 16-20 16H6z"],
    ["#f5c451", "M4 10q16-4 19 10 2 7 12 7h24q11 0 15-10 4-9 16-5-1 38-28 38H28Q6 50 4 10z"],
    ["#d23a55", "M7 13q11-2 13 8 3 9 15 9h24q13 0 18-12 3-6 10-4-2 33-25 33H28Q10 47 7 13z"],
    ["currentColor", box(26, 36, 42, 5, 2.5)],
  ],
  landscape: {
    sky: ["#0a1c3d", "#2c5f94"],
    moon: [
      ["#fff6d622", oval(50, 50, 48)],
      ["#fff6d6", oval(50, 50, 30)],
      ["#eadfb4", oval(40, 42, 6) + oval(60, 60, 8)],
    ],
    far: [
      ["#34578a", each(MOUNTAINS, ([x, height]) => peak(x, 100, height * 2.2, height))],
      ["#c9def5", each(MOUNTAINS, ([x, height]) => `M${x} ${100 - height}l17.6 16-10-3-7 6-7-6-11.2 3z`)],
    ],
    near: [
      ["#9dbfe3", "M0 92q50-14 100-3t100 0 100-2 100 5v8H0z"],
      ["#14523c", each(PINES, ([x, height]) => peak(x, 97, height * 0.62, height * 0.7))],
      ["#1f7a54", each(PINES, ([x, height]) => peak(x, 97 - height * 0.36, height * 0.46, height * 0.64))],
      ["#f4fbff", each(PINES, ([x, height]) => peak(x, 97 - height * 0.78, height * 0.17, height * 0.23))],
      ["#a8433f", each(COTTAGES, (x) => box(x - 13, 82, 26, 15) + box(x + 6, 68, 4, 10))],
      ["#f4fbff", each(COTTAGES, (x) => peak(x, 83, 34, 15))],
      ["#ffd977", each(COTTAGES, (x) => box(x - 9, 86, 6, 6, 1) + box(x + 3, 86, 6, 6, 1))],
      ["#c9def5", "M0 97q50-5 100 0t100 0 100 0 100 0v3H0z"],
    ],
    ground: ["#c9def5", "#6f9ccc"],
  },
};
