import { BRIGHTS, box, each, oval, peak } from "../shapes.ts";
import type { Shapes, ThemeArt } from "../theme.ts";

const PALMS = [40, 235, 262];
const HUTS = [100, 122, 144, 166];

const flag = (color: string): Shapes => [
  ["#fbf3df", "M2 0h16v20l-8-6-8 6z"],
  [color, box(2, 0, 16, 5) + box(2, 9, 16, 4)],
];

export const art: ThemeArt = {
  garland: ["#f0647d", "#2f9fe0", "#f5b131"].map(flag),
  drift: {
    pieces: [
      [
        ["#bfeaff99", oval(10, 10, 7)],
        ["#fff", oval(7.5, 7.5, 1.6)],
      ],
    ],
    way: "up",
  },
  keepsake: {
    shapes: [
      ["#fbf3df", box(49, 3, 2, 24)],
      ["#f0647d", "M51 3l17 6-17 6z"],
      ["#b9803c", "M33 24h8v6h5v-6h8v6h5v-6h8v70H33z"],
      ["#a06a2c", "M6 52h7v6h5v-6h7v6h5v14h40V58h5v-6h7v6h5v-6h7v60H6z"],
      ["#5e3a14", "M42 112V98a8 8 0 0 1 16 0v14z"],
      ["#e9c486", "M0 118q4-10 22-9t28 1 28-1 22 9z"],
    ],
    top: [50, 44],
    body: { top: 64, bottom: 100, topWidth: 74, bottomWidth: 74 },
  },
  ride: [
    ["#7a4a1e", box(69, 0, 2.5, 36)],
    ["#fffaf0", "M73 0q20 12 24 28H73z"],
    ["currentColor", "M73 14h16.500q3 4 4.5 7H73z"],
    ["#f0647d", "M8 29h90Q90 54 70 54H26Q12 50 8 29z"],
    ["#fffaf0", "M8 29h90l-2 6H9.500z"],
    ["#d8f4ff", `M2 54${"q7-8 14 0".repeat(6)}q-42 8-84 0z`],
  ],
  landscape: {
    sky: ["#0b3a63", "#e08a5c"],
    moon: [
      ["#ffe08a33", oval(50, 50, 50)],
      ["#ffe08a", oval(50, 50, 34)],
    ],
    far: [
      ["#ffffff55", box(40, 34, 52, 9, 4.5) + box(54, 27, 26, 12, 6) + box(190, 44, 44, 8, 4)],
      ["#2a6f86", "M0 100q50-44 120-14 30-12 70 14zM240 100q30-34 70-32t80 32z"],
      ["#fffaf0", "M304 70l3-36h10l3 36z"],
      ["#f0647d", `M305 58l.7-8h12.600l.7 8zM306.4 42l.6-8h10l.6 8z${peak(312, 28, 14, 7)}`],
      ["#ffe08a", box(308, 28, 8, 6)],
    ],
    near: [
      ["#f0d193", "M0 94q50-8 100-4t100 1 100-1 100 4v6H0z"],
      ["#8a5a2b", each(PALMS, (x) => `M${x} 94q6-16 3-32h3q5 16-1 32z`)],
      [
        "#2fa36b",
        each(
          PALMS,
          (x) => `M${x + 4} 63q-12-6-20 6 2-16 18-10-6-8-14-6 12-7 17 5 6-12 17-5-9-1-14 6 16-5 17 10-9-11-21-6z`,
        ),
      ],
      ...HUTS.map((x, index): Shapes[0] => [BRIGHTS[index] ?? "", box(x - 8, 79, 16, 14) + peak(x, 80, 21, 9)]),
      [
        "#fffaf0",
        `${each(HUTS, (x) => box(x - 3, 83, 6, 10))}${box(339.5, 78, 1, 15)}M0 98${"q10-4 20 0".repeat(20)}v2H0z`,
      ],
      ["#f0647d", "M326 80q14-18 28 0z"],
    ],
    ground: ["#35b3d6", "#0f5c94"],
  },
};
