// Draws the recap card on a canvas.
import type { RoomMessage } from "../../../../src/protocol/messages.ts";
import type { KeepsakeArt, Shapes, ThemeArt, Tint } from "../../../themes/theme.ts";
import { dotsFor, KEEPSAKE_SIZE, starPlaces } from "../keepsake-places.ts";

export const CARD = { width: 1080, height: 1350 };

export interface RecapFacts {
  date: string;
  headline: string;
  /** The winners, where the headline does not name them. */
  names: string;
  tree: RoomMessage["tree"];
  treeCaption: string;
  favourite?: { letters: string; caption: string };
  /** The favourite of Stands For, with its prompt and its author. */
  entry?: string;
}

type Pen = CanvasRenderingContext2D;

const MIDDLE = CARD.width / 2;
const TEXT_WIDTH = 960;
const [GOLD, CREAM, MUTED] = ["#f5c451", "#fbf3df", "#d9dce8"];
const STAR = "M0-1 .28-.34 1-.26 .46.22.62.92 0 .56-.62.92-.46.22-1-.26-.28-.34z";

function setFont(pen: Pen, size: number): void {
  pen.font = `800 ${size}px Nunito, system-ui, sans-serif`;
}

/** Writes one centred line, made smaller if it would not fit. */
function write(pen: Pen, text: string, y: number, size: number, color: string): void {
  setFont(pen, size);
  setFont(pen, Math.min(size, (size * TEXT_WIDTH) / pen.measureText(text).width));
  pen.fillStyle = color;
  pen.fillText(text, MIDDLE, y);
}

function dot(pen: Pen, x: number, y: number, radius: number, color = CREAM): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Draws a rounded square. A thick stroke with round joins makes the corners, as old TVs have no roundRect. */
function block(pen: Pen, x: number, y: number, size: number, paint: string | CanvasGradient): void {
  const inset = size * 0.16;
  Object.assign(pen, { fillStyle: paint, strokeStyle: paint, lineWidth: 2 * inset, lineJoin: "round" });
  pen.beginPath();
  pen.rect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
  pen.stroke();
  pen.fill();
}

function drawTiles(pen: Pen, letters: string, y: number, largest: number): void {
  const size = Math.min(largest, TEXT_WIDTH / letters.length / 1.1);
  const face = pen.createLinearGradient(0, y, 0, y + size);
  face.addColorStop(0, "#f8e2b4");
  face.addColorStop(1, "#e9c486");
  for (const [index, letter] of [...letters].entries()) {
    const x = MIDDLE + (index - letters.length / 2) * size * 1.1 + size * 0.05;
    block(pen, x, y + size * 0.07, size, "#ad7c3e");
    block(pen, x, y, size, face);
    setFont(pen, size * 0.66);
    pen.fillStyle = "#3b2410";
    pen.fillText(letter, x + size / 2, y + size * 0.735);
    // Serifs, as on every other tile.
    for (const top of letter === "I" ? [0.26, 0.665] : [])
      pen.fillRect(x + size * 0.37, y + size * top, size * 0.26, size * 0.08);
  }
}

function fill(pen: Pen, shapes: Shapes, x: number, y: number, scale: number): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  for (const [color, path] of shapes) {
    pen.fillStyle = color;
    pen.fill(new Path2D(path));
  }
  pen.restore();
}

function drawNight(pen: Pen, { hue, lift }: Tint, art: ThemeArt | undefined): void {
  const sky = pen.createRadialGradient(MIDDLE, 600, 0, MIDDLE, 600, 900);
  sky.addColorStop(0, `hsl(${hue}, 60%, ${22 * lift}%)`);
  sky.addColorStop(1, `hsl(${hue}, 60%, ${8 * lift}%)`);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, CARD.width, CARD.height);
  if (!art) return;
  pen.globalAlpha = 0.16;
  fill(pen, [...art.landscape.far, ...art.landscape.near], 0, CARD.height - 400, 4);
  pen.globalAlpha = 1;
  for (let piece = 0; piece < 15; piece++)
    fill(pen, art.garland[piece % art.garland.length] ?? [], 10 + piece * 72, 0, 2.6);
}

function drawKeepsake(
  pen: Pen,
  art: KeepsakeArt,
  { stars, goldStars, ornaments }: RecapFacts["tree"],
  y: number,
  height: number,
): void {
  const scale = height / KEEPSAKE_SIZE.height;
  pen.save();
  pen.transform(scale, 0, 0, scale, MIDDLE - (scale * KEEPSAKE_SIZE.width) / 2, y);
  fill(pen, art.shapes, 0, 0, 1);
  for (const { place, color } of dotsFor(art, ornaments)) dot(pen, ...place, 2.5, color);
  const places = starPlaces(art, stars);
  for (const [index, place] of places.entries()) {
    const isGold = index < (places.length * goldStars) / stars;
    fill(pen, [[isGold ? GOLD : "#e4edf2", STAR]], ...place, isGold ? 8 : 6);
  }
  pen.restore();
}

export function drawRecap(pen: Pen, facts: RecapFacts, tint: Tint, art: ThemeArt | undefined): void {
  const { date, headline, names, tree, treeCaption, favourite, entry } = facts;
  pen.textAlign = "center";
  drawNight(pen, tint, art);
  drawTiles(pen, "TINSEL", 100, 84);
  write(pen, date, 255, 40, MUTED);
  write(pen, headline, 375, 104, GOLD);
  if (names) write(pen, names, 445, 44, CREAM);
  const [top, foot] = [names ? 480 : 430, (favourite ? 1010 : 1200) - (entry ? 90 : 0)];
  if (art) drawKeepsake(pen, art.keepsake, tree, top, foot - top);
  write(pen, treeCaption, foot + 55, 42, CREAM);
  if (entry) write(pen, entry, foot + 145, 46, GOLD);
  if (!favourite) return;
  drawTiles(pen, favourite.letters, 1120, 104);
  write(pen, favourite.caption, 1290, 38, MUTED);
}
