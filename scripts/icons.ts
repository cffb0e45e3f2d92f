// `npm run icons`: draws the icons and the link-preview image into client/public, with the game's own tile and font.
// favicon.svg is not drawn here: it is plain shapes, which stay sharp at 16 px and need no font.
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { findBrowser } from "./browsers.js";
import { fromRoot } from "./paths.ts";

interface Picture {
  file: string;
  width: number;
  height: number;
  body: string;
}

const FLAG_COLOURS = ["var(--gold)", "#e4566e", "#8fe3a6", "#a9e2ff"];

function tile(letter: string, turnDeg: number): string {
  const serifs = letter === "I" ? "serifs" : "";
  return `<span class="tile" style="rotate: ${turnDeg}deg"><span class="tile-letter ${serifs}">${letter}</span></span>`;
}

/** `share` is how much of the icon's width the tile takes. */
function icon(file: string, size: number, share: number): Picture {
  const body = `<div style="display: flex; font-size: ${size * share}px; margin-top: -0.07em">${tile("T", -6)}</div>`;
  return { file, width: size, height: size, body };
}

function bunting(): string {
  const wireY = (x: number): number => 14 + 56 * Math.abs(Math.sin((x * Math.PI) / 400));
  const wire = Array.from({ length: 121 }, (_, step) => `${step * 10},${wireY(step * 10)}`).join(" ");
  const flags = Array.from({ length: 15 }, (_, index) => {
    const [x, colour] = [40 + index * 80, FLAG_COLOURS[index % FLAG_COLOURS.length]];
    return `<polygon points="${x - 24},${wireY(x - 24)} ${x + 24},${wireY(x + 24)} ${x},${wireY(x) + 52}" style="fill: ${colour}"/>`;
  });
  return `<svg width="1200" height="140" style="position: absolute; top: 0; left: 0">
    <polyline points="${wire}" style="fill: none; stroke: var(--line); stroke-width: 4"/>${flags.join("")}</svg>`;
}

const linkPreview: Picture = {
  file: "link-preview.png",
  width: 1200,
  height: 630,
  body: `${bunting()}
    <div style="display: flex; gap: 0.1em; margin-top: 60px; font-size: 150px">
      ${[..."TINSEL"].map((letter, index) => tile(letter, index % 2 ? 3 : -4)).join("")}
    </div>
    <div style="margin-top: 62px; font-size: 56px">Word games for the whole family</div>
    <div style="margin-top: 10px; font-size: 34px; color: var(--gold)">One link. A TV and everyone’s phones.</div>`,
};

const PICTURES = [
  icon("apple-touch-icon.png", 180, 0.66),
  icon("icon-192.png", 192, 0.66),
  icon("icon-512.png", 512, 0.66),
  // Android may crop to a circle of 80% of the width.
  icon("icon-maskable-512.png", 512, 0.54),
  linkPreview,
];

const font = readFileSync(fromRoot("node_modules/@fontsource/nunito/files/nunito-latin-800-normal.woff2"), "base64");
const styles = `
  ${["tokens", "tile"].map((name) => readFileSync(fromRoot(`client/ui/${name}.css`), "utf8")).join("\n")}
  @font-face { font-family: Nunito; font-weight: 800; src: url(data:font/woff2;base64,${font}); }
  body {
    display: flex; flex-direction: column; align-items: center; justify-content: center; height: 100vh; margin: 0;
    background: var(--night); color: var(--cream); font: 800 1em var(--font-display);
  }`;

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { file, width, height, body } of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: "dark" });
  await page.setContent(`<!doctype html><html style="--hue: 250; --lift: 1.6"><style>${styles}</style>${body}`);
  await page.screenshot({ path: fromRoot("client/public", file) });
}
await browser.close();
