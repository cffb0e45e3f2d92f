import { renderUnicodeCompact } from "uqr";
import { ADMIN_KEY_MIN_LENGTH } from "../src/protocol/admin.ts";

function qrLines(url: string): string[] {
  // The blocks draw the light squares, so the colours are fixed: a light terminal would show the code inverted.
  const lines = renderUnicodeCompact(url, { border: 4 }).split("\n");
  return process.stdout.isTTY ? lines.map((line) => `\x1b[97;40m${line}\x1b[0m`) : lines;
}

function networkLines([url, ...others]: string[]): string[] {
  if (!url) return ["Only this computer can reach it. For phones, join a network and start without --host."];
  return [
    `On the same wifi   ${url}`,
    ...others.map((other) => `  or perhaps       ${other}`),
    `On a smart TV      ${url}/tv`,
    "",
    ...qrLines(url),
  ];
}

function adminLine(keyFile: string | undefined): string {
  if (keyFile) return `The key to /admin is in ${keyFile}`;
  if ((process.env.ADMIN_KEY ?? "").length >= ADMIN_KEY_MIN_LENGTH) return "The key to /admin is your ADMIN_KEY.";
  return `/admin is closed: ADMIN_KEY needs ${ADMIN_KEY_MIN_LENGTH} characters or more.`;
}

export function banner(url: string, lanUrls: string[], dataFolder: string, adminKeyFile?: string): string {
  return [
    "",
    "Tinsel is ready.",
    "",
    `On this computer   ${url}`,
    ...networkLines(lanUrls),
    "",
    `Rooms and scores are kept in ${dataFolder}`,
    adminLine(adminKeyFile),
    "Press Ctrl-C to stop.",
  ]
    .map((line) => line && `  ${line}`)
    .join("\n");
}
