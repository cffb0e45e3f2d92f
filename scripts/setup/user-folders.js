import { homedir } from "node:os";
import { join } from "node:path";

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
