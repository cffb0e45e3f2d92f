// Plain JavaScript, so that `tinsel --help` answers on any Node.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { UserError } from "./errors.js";

const DEFAULT_PORT = "8787";

/** @typedef {{port: number, host: string, dataFolder: string}} Flags */
/** @typedef {{name: string, dataFolder: string, workingFolder: string}} Command */

/**
 * @param {Command} command
 * @returns {string}
 */
function helpFor({ name, dataFolder }) {
  return `Tinsel: word games for a whole family, on a TV and everyone's phones.
Serves the game to this computer and its home network.

Usage: ${name} [options]

Options:
  --port N        The port (default: ${DEFAULT_PORT}; 0 takes any free one)
  --host ADDRESS  The address to listen on (default: 0.0.0.0, the whole network;
                  127.0.0.1 is this computer only)
  --data DIR      Where rooms and profiles are kept (default: ${dataFolder})
  -h, --help      Show this help
  -v, --version   Show the version

Environment:
  ADMIN_KEY       The key to /admin, 22 characters or more (default: made once, in the data folder)
  LAN_ORIGIN      The address that phones should use, if the one found is wrong
  RATE_LIMITS     "off" lifts the limits on calls`;
}

/**
 * @param {Command} command
 * @returns {{port: string, host: string, data?: string, help?: boolean, version?: boolean}}
 */
function parsedArguments(command) {
  try {
    return parseArgs({
      options: {
        port: { type: "string", default: DEFAULT_PORT },
        host: { type: "string", default: "0.0.0.0" },
        data: { type: "string" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    }).values;
  } catch (error) {
    throw new UserError(`${error instanceof Error ? error.message : error}\nFor the options: ${command.name} --help`);
  }
}

/**
 * The flags to serve with, or nothing if the command only asked for help or the version.
 * @param {Command} command
 * @returns {Flags | undefined}
 */
export function readCommandLine(command) {
  const { port, host, data, help, version } = parsedArguments(command);
  if (help || version) {
    const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
    console.log(help ? helpFor(command) : manifest.version);
    return undefined;
  }
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UserError(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if (host === "") throw new UserError("--host takes an address, such as 127.0.0.1.");
  if (data === "") throw new UserError("--data takes a folder.");
  return { port: Number(port), host, dataFolder: resolve(command.workingFolder, data ?? command.dataFolder) };
}

/**
 * Where each system keeps a program's files. Both are outside the package, so an upgrade leaves them alone.
 * @returns {{data: string, cache: string}}
 */
export function userFolders() {
  const { LOCALAPPDATA, XDG_CACHE_HOME, XDG_DATA_HOME } = process.env;
  const home = homedir();
  if (process.platform === "win32") {
    const folder = join(LOCALAPPDATA || join(home, "AppData/Local"), "tinsel");
    return { data: join(folder, "Data"), cache: join(folder, "Cache") };
  }
  if (process.platform === "darwin") {
    return { data: join(home, "Library/Application Support/tinsel"), cache: join(home, "Library/Caches/tinsel") };
  }
  return {
    data: join(XDG_DATA_HOME || join(home, ".local/share"), "tinsel"),
    cache: join(XDG_CACHE_HOME || join(home, ".cache"), "tinsel"),
  };
}
