// The games' sets, each 160 wide and 90 high. Strong colour keeps to the edges, outside the TV's safe area, so text stays clear.
import { BRIGHTS, box, each, imageOf, oval, peak, spaced } from "../../themes/shapes.ts";
import type { Shapes, StageSet } from "../../themes/theme.ts";

const LIGHT = "#ffffff10";
const SHADE = "#00000038";

/** A part drawn at the left edge, and its mirror image at the right. */
function bothSides(part: (x: (fromEdge: number) => number) => string): string {
  return part((x) => x) + part((x) => 160 - x);
}

function diamond(x: number, y: number, size: number, turn: number): string {
  const [a, b] = [size * Math.cos(turn), size * Math.sin(turn)];
  return `M${x + a} ${y + b}L${x - b} ${y + a}L${x - a} ${y - b}L${x + b} ${y - a}z`;
}

const zigzag = (y: number): string => `M0 ${y}${"l10 7 10-7".repeat(8)}v7${"l-10 7-10-7".repeat(8)}z`;
const fish = (x: number, y: number): string => `${oval(x, y, 2.2, 1.3)}M${x - 1.5} ${y}l-2.2-1.400v2.800z`;

const SETS: Record<StageSet["pattern"], () => Shapes> = {
  blocks: () => [
    [LIGHT, each(spaced(0, 1, 22), (at) => diamond((at * 61.8) % 160, (at * 37) % 90, 5 + (at % 4) * 2, at))],
    ...BRIGHTS.map((color, index): Shapes[0] => [
      color,
      bothSides((x) =>
        each([83 - index * 7.2, 54.2 - index * 7.2], (y) => box(x(2.6 + (index % 2)) - 3.4, y, 6.8, 6.8, 1.1)),
      ),
    ]),
  ],
  barn: () => [
    [SHADE, each(spaced(10, 14, 160), (x) => box(x, 0, 0.5, 90))],
    [LIGHT, "M6 0h9l139 90h-9zM154 0h-9L6 90h9z"],
    ["#f3dfbd", bothSides((x) => box(x(2.5) - 2.5, 0, 5, 90))],
    [
      "#e8b13f",
      each(spaced(0, 2.5, 162), (x, at) => peak(x, 90, 5, 2.5 + ((at * 7) % 3) + (x < 7 || x > 153 ? 9 : 0))),
    ],
  ],
  reef: () => [
    [LIGHT, each([20, 62, 104, 140], (x) => `M${x} 0h9l-14 90h-22z`)],
    ["#ffffff22", each(spaced(0, 1, 26), (at) => oval((at * 61.8) % 160, (at * 29) % 88, 0.6 + (at % 4) * 0.5))],
    [
      "#2fa36b",
      bothSides((x) =>
        each(
          [
            [1, 38],
            [4.5, 54],
          ],
          ([from = 0, top = 0]) =>
            `M${x(from)} 90Q${x(from - 4)} 76 ${x(from)} 68T${x(from)} ${top}Q${x(from + 4)} 62 ${x(from + 2)} 70T${x(from + 3)} 90z`,
        ),
      ),
    ],
    ["#ff9a3d", fish(4.5, 22) + fish(156, 30) + fish(5, 31) + fish(156.5, 17)],
    ["#e9c486", "M0 87q20-2 40 0t40 0 40 0 40 0v3H0z"],
  ],
  chequers: () => [
    [LIGHT, each(spaced(0, 10, 90), (y, row) => each(spaced((row % 2) * 10, 20, 160), (x) => box(x, y, 10, 10)))],
    ["#fbf3df", each(spaced(0, 3, 90), (y, row) => bothSides((x) => box(x(1.5 + (row % 2) * 3) - 1.5, y, 3, 3)))],
  ],
  zigzag: () => [
    [LIGHT, each(spaced(-4, 16, 90), zigzag)],
    ...["#b9f07a", "#7fd0ff"].map((color, index): Shapes[0] => [
      color,
      bothSides((x) =>
        each(spaced(index * 9 - 4, 18, 95), (y) => `M${x(0)} ${y}L${x(6.5)} ${y + 4.5}L${x(0)} ${y + 9}z`),
      ),
    ]),
  ],
  rays: () => [
    [
      "#ffffff16",
      each(
        spaced(0, Math.PI / 9, 6.2),
        (turn) =>
          `M72 45l${120 * Math.cos(turn)} ${120 * Math.sin(turn)}L${72 + 120 * Math.cos(turn + 0.17)} ${45 + 120 * Math.sin(turn + 0.17)}z`,
      ),
    ],
    [SHADE, bothSides((x) => box(x(3) - 3, 0, 6, 90))],
    ["#ffd97744", bothSides((x) => each(spaced(9, 7.2, 90), (y) => oval(x(3), y, 2.5)))],
    ["#ffe699", bothSides((x) => each(spaced(9, 7.2, 90), (y) => oval(x(3), y, 1.3)))],
  ],
  curtains: () => [
    [LIGHT, `M30 0h8l74 84H44zM122 0h8l-22 84H40z${oval(76, 84, 38, 4)}`],
    ["#b92b45", bothSides((x) => `M${x(0)} 0L${x(9)} 0Q${x(8)} 40 ${x(3)} 58Q${x(7)} 72 ${x(7)} 90L${x(0)} 90z`)],
    [
      SHADE,
      bothSides((x) => `M${x(3)} 0L${x(5)} 0Q${x(5)} 36 ${x(1)} 58Q${x(4)} 74 ${x(4)} 90L${x(2.5)} 90L${x(0.5)} 58z`),
    ],
    ["#f5c451", bothSides((x) => box(x(1.8) - 2.2, 56.5, 4.4, 2.4, 1))],
    ["#8a5a2b", box(0, 87, 160, 3)],
    ["#ffe699", each(spaced(14, 12, 150), (x) => oval(x, 87.5, 1.6, 1))],
  ],
  plain: () => [],
};

/** A set as a CSS image. */
export function setImage(pattern: StageSet["pattern"]): string {
  return imageOf(SETS[pattern](), 160, 90);
}
