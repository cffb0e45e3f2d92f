import { readFile } from "node:fs/promises";
import jsQR from "jsqr";
import Papa from "papaparse";
import { button } from "../party/players.ts";

const HOURS_TO_NOON = 12 - new Date().getUTCHours();
/** A place where it is about noon, so that no test meets midnight. These zones' signs are the other way round. */
export const AT_NOON = { timezoneId: `Etc/GMT${HOURS_TO_NOON > 0 ? "-" : "+"}${Math.abs(HOURS_TO_NOON)}` };
export const TODAY = new Date().toLocaleDateString("sv", { timeZone: AT_NOON.timezoneId });

export const link = (page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
export const csvRows = (text: string) => Papa.parse(text, { skipEmptyLines: true }).data;

export async function saved(page, label: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await download.path());
}

/** Reads a QR code from its drawing, as a camera would, and gives its link without the origin. */
export async function scan(code): Promise<string> {
  const size = Number((await code.getAttribute("viewBox")).split(" ")[2]) * 4;
  const pixels = new Uint8ClampedArray(size * size * 4).fill(255);
  for (const [, x, y] of (await code.locator("path").getAttribute("d")).matchAll(/M(\d+) (\d+)/g)) {
    for (let row = y * 4; row < y * 4 + 4; row++)
      pixels.fill(0, (row * size + x * 4) * 4, (row * size + x * 4 + 4) * 4);
  }
  const { pathname, hash } = new URL(jsQR(pixels, size, size).data);
  return pathname + hash;
}

export const rowsOn = async (page) =>
  (await page.getByRole("row").allInnerTexts()).map((row) => row.trim().split(/\s*\t\s*/));
