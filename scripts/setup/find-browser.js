import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/**
 * An installed Chrome, Chromium or Edge.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const { CHROME_PATH, PATH = "", LOCALAPPDATA, PROGRAMFILES } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.flatMap((folder) => (folder ? [join(folder, app)] : []))),
  ].find((path) => existsSync(path));
}
