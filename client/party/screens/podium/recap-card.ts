// Draws the recap card on a canvas.
import type { RoomMessage } from "../../../../src/protocol/messages.ts";
import { BOUGHS, BULB_COLORS, HOOKS, ornamentsFor, TREE_SIZE } from "../tree-shape.ts";

export const CARD = { width: 1080, height: 1350 };

export interface RecapFacts {
  date: string;
  headline: string;
  /** The winners, where the headline does not name them. */
  names: string;
  tree: RoomMessage["tree"];
  treeCaption: string;
  favourite?: { letters: string; caption: string };
}

type Pen = CanvasRenderingContext2D;

const MIDDLE = CARD.width / 2;
const TEXT_WIDTH = 960;
const [GOLD, CREAM, MUTED] = ["#f5c451", "#fbf3df", "#bcd2c5"];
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

function drawNight(pen: Pen): void {
  const sky = pen.createRadialGradient(MIDDLE, 600, 0, MIDDLE, 600, 900);
  sky.addColorStop(0, "#1f5744");
  sky.addColorStop(1, "#081f19");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, CARD.width, CARD.height);
  for (let flake = 0; flake < 70; flake++) {
    dot(pen, Math.random() * CARD.width, Math.random() * CARD.height, 2 + (flake % 4), "rgba(251, 243, 223, 0.2)");
  }
  Object.assign(pen, { strokeStyle: "#2f6151", lineWidth: 4 });
  pen.stroke(new Path2D(`M0 0${"q135 70 270 0".repeat(4)}`));
  for (let bulb = 0; bulb < 12; bulb++) {
    const color = BULB_COLORS[bulb % BULB_COLORS.length];
    Object.assign(pen, { shadowColor: color, shadowBlur: 30 });
    dot(pen, 45 + bulb * 90, bulb % 3 === 1 ? 46 : 31, 12, color);
  }
  pen.shadowBlur = 0;
}

function drawTree(pen: Pen, { stars, goldStars, ornaments }: RecapFacts["tree"], y: number, height: number): void {
  const scale = height / TREE_SIZE.height;
  const [across, down] = [TREE_SIZE.width / 100, TREE_SIZE.height / 100];
  pen.save();
  pen.transform(scale, 0, 0, scale, MIDDLE - (scale * TREE_SIZE.width) / 2, y);
  for (const { color, path } of BOUGHS) {
    pen.fillStyle = color;
    pen.fill(new Path2D(path));
  }
  for (const { left, top, color } of ornamentsFor(ornaments)) dot(pen, left * across, top * down, 3, color);
  const hooks = HOOKS.slice(0, stars);
  for (const [index, [left, top]] of hooks.entries()) {
    const isGold = index < (hooks.length * goldStars) / stars;
    const size = isGold ? 8 : 6;
    pen.save();
    pen.transform(size, 0, 0, size, left * across, top * down);
    pen.fillStyle = isGold ? GOLD : "#e4edf2";
    pen.fill(new Path2D(STAR));
    pen.restore();
  }
  pen.restore();
}

export function drawRecap(pen: Pen, { date, headline, names, tree, treeCaption, favourite }: RecapFacts): void {
  pen.textAlign = "center";
  drawNight(pen);
  drawTiles(pen, "TINSEL", 100, 84);
  write(pen, date, 255, 40, MUTED);
  write(pen, headline, 375, 104, GOLD);
  if (names) write(pen, names, 445, 44, CREAM);
  const [treeTop, treeFoot] = [names ? 480 : 430, favourite ? 1010 : 1200];
  drawTree(pen, tree, treeTop, treeFoot - treeTop);
  write(pen, treeCaption, treeFoot + 55, 42, CREAM);
  if (!favourite) return;
  drawTiles(pen, favourite.letters, 1120, 104);
  write(pen, favourite.caption, 1290, 38, MUTED);
}
