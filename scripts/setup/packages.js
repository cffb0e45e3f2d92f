import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { UserError } from "./report.js";

/**
 * @param {string} lockFile
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

/**
 * @param {string} root
 * @returns {boolean}
 */
function isInstalled(root) {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(join(root, "node_modules/.package-lock.json"));
  return Object.entries(packagesIn(join(root, "package-lock.json"))).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/**
 * Runs `npm ci`, unless what the lock file names is already there.
 * @param {string} root
 * @param {string} node
 * @returns {void}
 */
export function installPackages(root, node) {
  if (isInstalled(root)) return;
  console.error("Installing packages …");
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down, so each is set back here.
  const flags = "--include=dev --ignore-scripts --global=false --location=project --dry-run=false --no-audit --no-fund";
  const env = { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` };
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: root, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new UserError("The packages could not be installed. Check the connection and try again.");
}

/**
 * npm puts node_modules/.bin first on the path, so every script and `npx` then runs on this Node.
 * @param {string} root
 * @param {string} node
 * @returns {void}
 */
export function linkNode(root, node) {
  const link = join(root, "node_modules/.bin/node");
  mkdirSync(dirname(link), { recursive: true });
  if (process.platform === "win32") {
    writeFileSync(`${link}.cmd`, `@"${node}" %*\r\n`);
  } else {
    rmSync(link, { force: true });
    symlinkSync(node, link);
  }
}
