import {
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type Server,
  ServerResponse,
  request as send,
} from "node:http";
import type { Socket } from "node:net";
import { pipeline, type Readable, type Writable } from "node:stream";
import { LIMITS } from "../src/protocol/limits.ts";

/** Miniflare answers these itself. */
const RUNTIME_PATH = /^\/(cdn-cgi|__cf_local)(\/|$)/i;
/** Miniflare obeys `MF-` headers, and the Worker trusts `CF-` ones. */
const TRUSTED_HEADER = /^(mf-|cf-|x-forwarded-for$|x-real-ip$)/;
const CONNECTION_HEADER = /^(connection|keep-alive|upgrade|expect|content-length|transfer-encoding)$/;
/** workerd joins the host and the path as text, so a host must not be able to carry a path. */
const PLAIN_HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

interface Forwarded {
  method?: string;
  path: string;
  headers: OutgoingHttpHeaders;
}

/** A request as the runtime may see it, or nothing if it is not for the game. */
function sanitize({ method, url = "", headers, socket }: IncomingMessage): Forwarded | undefined {
  const { host = "" } = headers;
  const target = url.startsWith("/") && PLAIN_HOST.test(host) ? URL.parse(`http://${host}${url}`) : null;
  if (!target || RUNTIME_PATH.test(target.pathname)) return undefined;
  const kept = Object.entries(headers).filter(([name]) => !TRUSTED_HEADER.test(name) && !CONNECTION_HEADER.test(name));
  return {
    method,
    // The path that was checked, with its dots resolved, is the one sent on.
    path: target.pathname + target.search,
    headers: { ...Object.fromEntries(kept), "cf-connecting-ip": socket.remoteAddress ?? "unknown" },
  };
}

/**
 * Reads a body to its end, but keeps only one byte more than any route takes. The Worker refuses a huge one unread,
 * and workerd then hangs up: a browser that was still sending would show a network error, not the refusal.
 */
async function readBody(request: IncomingMessage): Promise<Buffer> {
  const kept: Buffer[] = [];
  let bytesLeft = LIMITS.packBytes + 1;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if (bytesLeft > 0) kept.push(chunk.subarray(0, bytesLeft));
    bytesLeft -= chunk.length;
  }
  return Buffer.concat(kept);
}

type RuntimeUrl = () => Promise<URL>;

/** Pipes one stream into another. `pipeline` throws if the second has closed, as it has when a visitor has just left. */
function pass(from: Readable, to: Writable, onEnd: () => void): void {
  if (to.destroyed || to.closed) from.destroy();
  else pipeline(from, to, onEnd);
}

function refuse(response: ServerResponse, status: number, code: string, message: string): void {
  if (response.headersSent) return;
  response.writeHead(status, { "Content-Type": "application/json", "X-Content-Type-Options": "nosniff" });
  response.end(JSON.stringify({ error: { code, message } }));
}

/** Opens the request to the runtime, and passes its reply back untouched, compression included. */
async function relay(
  forwarded: Forwarded | undefined,
  response: ServerResponse,
  runtimeUrl: RuntimeUrl,
): Promise<ClientRequest | undefined> {
  const unavailable = (): void => refuse(response, 502, "server-error", "The game is restarting. Please try again.");
  if (!forwarded) return void refuse(response, 404, "not-found", "There is nothing at this address.");
  const url = await runtimeUrl().catch(unavailable);
  // The visitor may have left while the runtime was starting.
  if (!url || response.socket?.destroyed || response.destroyed) return undefined;
  // A new connection each time: workerd may close an idle one just as it is reused.
  const outgoing = send({ ...forwarded, hostname: url.hostname, port: url.port, agent: false });
  response.on("close", () => outgoing.destroy());
  return outgoing.on("error", unavailable).on("response", (reply) => {
    const { connection: _connection, "transfer-encoding": _encoding, ...headers } = reply.headers;
    pass(reply, response.writeHead(reply.statusCode ?? 502, headers), () => {});
  });
}

async function relayRequest(
  request: IncomingMessage,
  response: ServerResponse,
  runtimeUrl: RuntimeUrl,
): Promise<ClientRequest | undefined> {
  const forwarded = sanitize(request);
  const body = await readBody(request).catch(() => undefined);
  // The visitor left partway through.
  if (!body) return undefined;
  const outgoing = await relay(forwarded, response, runtimeUrl);
  return outgoing?.setHeader("Content-Length", body.length).end(body);
}

/** The two sockets are joined only after a 101, so a refused upgrade leaves no way around `sanitize`. */
async function relayUpgrade(
  request: IncomingMessage,
  client: Socket,
  runtimeUrl: RuntimeUrl,
): Promise<ClientRequest | undefined> {
  const refusal = new ServerResponse(request);
  refusal.shouldKeepAlive = false;
  refusal.assignSocket(client);
  refusal.on("finish", () => client.destroySoon());
  const forwarded = sanitize(request);
  if (forwarded) Object.assign(forwarded.headers, { connection: "Upgrade", upgrade: request.headers.upgrade });
  const outgoing = await relay(forwarded, refusal, runtimeUrl);
  return outgoing?.end().on("upgrade", (reply, runtime, head) => {
    refusal.detachSocket(client);
    const lines = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
    client.write(head);
    runtime.setNoDelay();
    // A phone that vanishes sends nothing to say so.
    client.setKeepAlive(true, 30_000);
    runtime.on("error", () => runtime.destroy());
    pass(client, runtime, () => runtime.destroySoon());
    pass(runtime, client, () => client.destroySoon());
  });
}

/**
 * Makes a server the only way to the runtime, as Cloudflare's edge is in production. Returns a function that tells
 * whether no request is waiting for the runtime. Open sockets don't count.
 */
export function forwardRequests(server: Server, runtimeUrl: RuntimeUrl): () => boolean {
  let waiting = 0;
  async function counted(relaying: Promise<ClientRequest | undefined>, visitor: Socket): Promise<void> {
    waiting++;
    // A request that can't be passed on ends its own connection, and nobody else's.
    const outgoing = await relaying.catch(() => void visitor.destroy());
    if (outgoing) outgoing.on("close", () => waiting--);
    else waiting--;
  }
  server.on("connection", (socket) => socket.on("error", () => socket.destroy()));
  server.on("request", (request, response) => counted(relayRequest(request, response, runtimeUrl), request.socket));
  // Some HTTP clients offer to upgrade every request to HTTP/2. Those are ordinary requests, with a body.
  Object.assign(server, {
    shouldUpgradeCallback: ({ headers }: IncomingMessage) => /^websocket$/i.test(headers.upgrade ?? ""),
  });
  server.on("upgrade", (request, _socket, head) => {
    request.socket.unshift(head);
    return counted(relayUpgrade(request, request.socket, runtimeUrl), request.socket);
  });
  return () => waiting === 0;
}
