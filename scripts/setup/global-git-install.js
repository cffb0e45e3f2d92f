// `npm install --global <git URL>` prepares its temporary clone with a second npm, which inherits `--global`. That one
// sets the half-installed package aside for deletion, and puts a link to the clone in its place. Left alone, the install
// fails. Seen in npm 11; where npm does not do this, nothing here runs.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  unlinkSync,
} from "node:fs";
import { join } from "node:path";

const NAME = "tinsel-party";

/**
 * Puts the half-installed package back.
 * @param {string} root
 * @returns {string | undefined} Its folder, if it had been displaced.
 */
export function undoStrayLink(root) {
  const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix } = process.env;
  if (!isGitInstall || !prefix) return undefined;
  const packages = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const folder = join(packages, NAME);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return undefined;
  const setAside = readdirSync(packages).find((name) => name.startsWith(`.${NAME}-`));
  unlinkSync(folder);
  if (setAside) renameSync(join(packages, setAside), folder);
  else mkdirSync(folder);
  return folder;
}

/**
 * The first npm was unpacking dependencies all the while, and lost any file that it wrote while the link stood.
 * @param {string} root
 * @param {string} folder
 * @returns {void}
 */
export function fillLostFiles(root, folder) {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path === "" || dev || !existsSync(join(root, path))) continue;
    cpSync(join(root, path), join(folder, path), { recursive: true, force: false });
  }
}
