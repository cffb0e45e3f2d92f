// Where stars and bonus words go on the family's keepsake, as the pages and the recap card both draw it.
import { BRIGHTS } from "../../themes/shapes.ts";
import type { KeepsakeArt, Place } from "../../themes/theme.ts";

export const KEEPSAKE_SIZE = { width: 100, height: 120 };
const MOST_STARS = 20;
const MOST_DOTS = 60;

/** Spreads any number evenly over the body, and moves none when another is added. */
function placeOn({ body }: KeepsakeArt, index: number): Place {
  const down = (0.35 + index * 0.7549) % 1;
  const across = ((0.15 + index * 0.5698) % 1) - 0.5;
  const width = body.topWidth + down * (body.bottomWidth - body.topWidth);
  return [50 + across * width, body.top + down * (body.bottom - body.top)];
}

export function starPlaces(art: KeepsakeArt, count: number): Place[] {
  return Array.from({ length: Math.min(count, MOST_STARS) }, (_, index) =>
    index === 0 ? art.top : placeOn(art, index - 1),
  );
}

/** A coloured dot for each bonus word. */
export function dotsFor(art: KeepsakeArt, count: number): { place: Place; color?: string }[] {
  return Array.from({ length: Math.min(count, MOST_DOTS) }, (_, index) => ({
    place: placeOn(art, MOST_STARS + index),
    color: BRIGHTS[(index + 1) % BRIGHTS.length],
  }));
}
