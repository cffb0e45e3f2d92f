import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "./find-browser.js";
import { UserError } from "./report.js";

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean}
 */
function succeeds(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { env, stdio: ["ignore", "ignore", "inherit"] }).status === 0;
}

/** @returns {boolean} */
function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  console.error("The browser tests need Chromium. Installing Debian's …");
  succeeds("apt-get", ["update"]);
  const packages = ["chromium", "fonts-noto-color-emoji", "fonts-liberation"];
  return succeeds("apt-get", ["install", "--yes", "--no-install-recommends", ...packages]) && Boolean(findBrowser());
}

/**
 * Makes sure that the browser tests have a browser: they are never skipped.
 * @param {string} root
 * @param {string} node
 * @returns {void}
 */
export function installBrowser(root, node) {
  const browser = findBrowser();
  if (browser && !existsSync(browser)) throw new UserError(`CHROME_PATH names ${browser}, which does not exist.`);
  if (browser || installFromDebian()) return;
  console.error("The browser tests need Chromium. Using Playwright's, which is downloaded once …");
  if (succeeds(node, [join(root, "node_modules/playwright-core/cli.js"), "install", "--only-shell", "chromium"]))
    return;
  throw new UserError("No browser could be installed. Install Chrome, Chromium or Edge, or set CHROME_PATH.");
}
