// Paths from which the themes and the stages are drawn.
import type { Shapes } from "./theme.ts";

export const BRIGHTS = ["#f5c451", "#f0647d", "#8fe3a6", "#7fd0ff"] as const;

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;
}

export function box(x: number, y: number, width: number, height: number, corner = 0): string {
  const [across, down, c] = [width - 2 * corner, height - 2 * corner, corner];
  return `M${x + c} ${y}h${across}q${c} 0 ${c} ${c}v${down}q0 ${c} ${-c} ${c}h${-across}q${-c} 0 ${-c} ${-c}v${-down}q0 ${-c} ${c} ${-c}z`;
}

/** A triangle that stands on `y`, with its tip above `x`. */
export function peak(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}l${width / 2} ${-height}l${width / 2} ${height}z`;
}

/** One path, made of a part for each item. */
export function each<Item>(items: readonly Item[], part: (item: Item, index: number) => string): string {
  return items.map(part).join("");
}

/** The numbers from `first` that are `gap` apart, and below `end`. */
export function spaced(first: number, gap: number, end: number): number[] {
  return Array.from({ length: Math.ceil((end - first) / gap) }, (_, index) => first + index * gap);
}

/** A drawing as a CSS image, which a browser can repeat and slide without drawing it again. */
export function imageOf(shapes: Shapes, width: number, height: number): string {
  const paths = each(shapes, ([color, path]) => `<path fill="${color}" d="${path}"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${paths}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}
