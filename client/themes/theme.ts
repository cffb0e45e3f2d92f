/** The colour of a page. Every surface and line is mixed from it: see ui/tokens.css. */
export interface Tint {
  /** From 0 to 360. */
  hue: number;
  /** Multiplies every lightness. Greens and yellows need 1, and blues and reds can take 1.5. */
  lift: number;
}

/** A game's set on the TV, by which it is known from across the room. Its card in the picker is drawn from it too. */
export interface StageSet extends Tint {
  /** The emoji that stands for the game. */
  picture: string;
  pattern: "blocks" | "barn" | "reef" | "chequers" | "zigzag" | "rays" | "curtains" | "plain";
}

export interface Team {
  /** Plural, so that "the Bells win" reads well. */
  name: string;
  emblem: string;
}

/** What a lobby knows of a theme. Every page loads this, so its drawings are in `art`. */
export interface Theme {
  tint: Tint;
  /** The emoji of what players ride in the race. */
  racer: string;
  raceName: string;
  /** The line that tells a player what their bonus words do. */
  bonusLine: string;
  teams: Team[];
  art(): Promise<{ art: ThemeArt }>;
}

/** A point on a drawing, across and down. */
export type Place = [left: number, top: number];

/** A drawing, as filled paths from back to front, so that a page and a canvas can both paint it. */
export type Shapes = [color: string, path: string][];

/** What gathers the family's stars. It is drawn in a box 100 wide and 120 high. */
export interface KeepsakeArt {
  shapes: Shapes;
  /** Where the first star goes. */
  top: Place;
  /** The band, centred across the box, over which later stars are spread. */
  body: { top: number; bottom: number; topWidth: number; bottomWidth: number };
}

/** The race's landscape. Each layer is 400 wide and 100 high, and its ends meet, so that it can scroll for ever. */
export interface Landscape {
  sky: [top: string, horizon: string];
  /** Whatever hangs in the sky, in a box 100 wide and 100 high. */
  moon: Shapes;
  far: Shapes;
  near: Shapes;
  ground: [far: string, near: string];
}

export interface ThemeArt {
  /** What hangs in turn along the top of the screen, each in a box 20 wide and 24 high. */
  garland: Shapes[];
  /** What floats across a lobby, each in a box 20 wide and 20 high. */
  drift: { pieces: Shapes[]; way: "up" | "down" };
  keepsake: KeepsakeArt;
  /** What a player rides, in a box 100 wide and 60 high, facing right. `currentColor` is the player's colour. */
  ride: Shapes;
  landscape: Landscape;
}
