import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { codeOf, UserError } from "../setup/report.js";
import { lanOrigins, localOrigin, parseOrigin } from "./addresses.ts";
import { adminKey, claimDataFolder } from "./data-folder.ts";
import { forwardRequests } from "./gateway.ts";
import { startMiniflare } from "./miniflare.ts";
import { reapRuntimeOnDeath } from "./reaper.ts";

export interface LocalServerOptions {
  port: number;
  host: string;
  dataFolder: string;
  distFolder: string;
  vars?: Partial<Record<"ADMIN_KEY" | "LAN_ORIGIN" | "RATE_LIMITS", string>>;
}

export interface LocalServer {
  url: string;
  /** Where phones can reach it, the likeliest first. */
  lanUrls: string[];
  /** Absent if the key was given. */
  adminKeyFile?: string;
  close(): Promise<void>;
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

/** The game as `npm start` serves it: Miniflare on loopback, behind a gateway on the given address. */
export async function startLocalServer(options: LocalServerOptions): Promise<LocalServer> {
  const { dataFolder, distFolder, vars = {} } = options;
  const givenOrigin = vars.LAN_ORIGIN ? parseOrigin(vars.LAN_ORIGIN) : undefined;
  const server = createServer();
  const runtimeUrl = Promise.withResolvers<() => Promise<URL>>();
  // The port opens first, so that one in use is reported at once. Early requests wait for the runtime.
  const dropConnections = forwardRequests(server, async () => (await runtimeUrl.promise)());
  const address = await listen(server, options);
  const undo: (() => unknown)[] = [() => server.close()];

  async function close(): Promise<void> {
    dropConnections();
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    undo.push(await claimDataFolder(dataFolder, address));
    const { key, file } = adminKey(dataFolder, vars.ADMIN_KEY);
    const lanUrls = givenOrigin ? [givenOrigin] : lanOrigins(address, networkInterfaces());
    undo.push(reapRuntimeOnDeath());
    const miniflare = await startMiniflare({
      distFolder,
      dataFolder,
      vars: { ADMIN_KEY: key, LAN_ORIGIN: lanUrls[0], RATE_LIMITS: vars.RATE_LIMITS },
    });
    undo.push(() => miniflare.dispose());
    runtimeUrl.resolve(() => miniflare.ready);
    return { url: localOrigin(address), lanUrls, adminKeyFile: file, close };
  } catch (error) {
    await close();
    throw error;
  }
}
