import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { lanOrigins, localOrigin, parseOrigin } from "./addresses.ts";
import { banner } from "./banner.ts";
import { checkSharedFiles, clearEmptyFiles, wipeFreeSpace } from "./data-files.ts";
import { adminKey, checkWritable, claimDataFolder } from "./data-folder.ts";
import { codeOf, UserError } from "./errors.js";
import { forwardRequests } from "./gateway.ts";
import { startRuntime, startWatchdog } from "./runtime.ts";

const CLEAR_EVERY_MS = 15_000;

interface LocalServerOptions {
  port: number;
  host: string;
  dataFolder: string;
  distFolder: string;
}

function explainListenError(error: Error, { port, host }: LocalServerOptions): Error {
  const code = codeOf(error);
  if (code === "EADDRINUSE") {
    const other = port < 65_535 ? port + 1 : port - 1;
    return new UserError(`Port ${port} is already in use. Is Tinsel running already? Stop it, or use --port ${other}.`);
  }
  if (code === "EACCES") return new UserError(`You may not use port ${port}. Choose one above 1023 with --port.`);
  return new UserError(`"${host}" is not an address of this computer (${code}). Try without --host.`);
}

function listen(server: Server, options: LocalServerOptions): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    server.once("error", (error) => reject(explainListenError(error, options)));
    server.listen(options.port, options.host, () => resolve(server.address() as AddressInfo));
  });
}

/** Serves the game until told to stop: Miniflare on loopback, behind a gateway on the given address. */
export async function serve(options: LocalServerOptions): Promise<void> {
  const { dataFolder, distFolder } = options;
  const { ADMIN_KEY, LAN_ORIGIN, RATE_LIMITS } = process.env;
  const givenOrigin = LAN_ORIGIN ? parseOrigin(LAN_ORIGIN) : undefined;
  const server = createServer();
  const started = Promise.withResolvers<{ ready: Promise<URL> }>();
  // The port opens first, so that one in use is reported at once. Early requests wait for the runtime.
  const isIdle = forwardRequests(server, async () => (await started.promise).ready);
  const address = await listen(server, options);

  process.on("exit", claimDataFolder(dataFolder));
  checkWritable(join(dataFolder, "v1"));
  checkSharedFiles(dataFolder);
  clearEmptyFiles(dataFolder, "stopped");
  wipeFreeSpace(dataFolder);
  const { key, file: keyFile } = adminKey(dataFolder, ADMIN_KEY);
  const lanUrls = givenOrigin ? [givenOrigin] : lanOrigins(address, networkInterfaces());
  startWatchdog();
  const miniflare = await startRuntime({
    workerFolder: join(distFolder, "worker"),
    pagesFolder: join(distFolder, "client"),
    dataFolder,
    vars: { ADMIN_KEY: key, LAN_ORIGIN: lanUrls[0], RATE_LIMITS },
  });
  started.resolve(miniflare);
  setInterval(() => isIdle() && clearEmptyFiles(dataFolder, "running"), CLEAR_EVERY_MS);

  // "disconnect" means that the launcher which an old Node puts in front of this process has gone.
  const stopping = ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"].map(
    // Miniflare's own handlers would exit at once, with an error status. Ours stay, as npm repeats a Ctrl-C.
    (event) => new Promise((resolve) => process.removeAllListeners(event).on(event, resolve)),
  );
  console.log(banner(localOrigin(address), lanUrls, dataFolder, keyFile));
  await Promise.race(stopping);
  await miniflare.dispose();
  clearEmptyFiles(dataFolder, "stopped");
  wipeFreeSpace(dataFolder);
  console.log("\nTinsel has stopped. Rooms and scores are saved.");
  process.exit(0);
}
