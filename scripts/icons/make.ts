// `npm run icons`: draws the icons and the link-preview image into client/public, with the game's own tile and font.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { fromRoot } from "../paths.ts";
import { findBrowser } from "../setup/find-browser.js";
import { FAVICON, PICTURES } from "./pictures.ts";

const font = readFileSync(fromRoot("node_modules/@fontsource/nunito/files/nunito-latin-800-normal.woff2"), "base64");
const styles = `
  ${["tokens", "tile"].map((name) => readFileSync(fromRoot(`client/ui/${name}.css`), "utf8")).join("\n")}
  @font-face { font-family: Nunito; font-weight: 800; src: url(data:font/woff2;base64,${font}); }
  body {
    display: flex; flex-direction: column; align-items: center; justify-content: center; height: 100vh; margin: 0;
    background: var(--evergreen); color: var(--cream); font: 800 1em var(--font-display);
  }`;

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { file, width, height, body } of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: "dark" });
  await page.setContent(`<!doctype html><style>${styles}</style>${body}`);
  await page.screenshot({ path: fromRoot("client/public", file) });
}
await browser.close();
writeFileSync(fromRoot("client/public/favicon.svg"), FAVICON);
