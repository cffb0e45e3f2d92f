import { type ClientRequest, type IncomingMessage, type Server, ServerResponse, request as send } from "node:http";
import type { Socket } from "node:net";
import { pipeline } from "node:stream";
import { type Admitted, admit, readBody } from "./admit.ts";

type RuntimeUrl = () => Promise<URL>;

function refuse(response: ServerResponse, status: number, code: string, message: string): void {
  if (response.headersSent) return;
  response.writeHead(status, { "Content-Type": "application/json", "X-Content-Type-Options": "nosniff" });
  response.end(JSON.stringify({ error: { code, message } }));
}

/** Opens the request to the runtime, and passes its reply back untouched, compression included. */
async function relay(
  admitted: Admitted | undefined,
  response: ServerResponse,
  runtimeUrl: RuntimeUrl,
): Promise<ClientRequest | undefined> {
  const unavailable = (): void => refuse(response, 502, "server-error", "The game is restarting. Please try again.");
  if (!admitted) return void refuse(response, 404, "not-found", "There is nothing at this address.");
  const url = await runtimeUrl().catch(unavailable);
  if (!url) return undefined;
  // A new connection each time: workerd may close an idle one just as it is reused.
  const outgoing = send({ ...admitted, hostname: url.hostname, port: url.port, agent: false });
  response.on("close", () => outgoing.destroy());
  return outgoing.on("error", unavailable).on("response", (reply) => {
    const { connection: _connection, "transfer-encoding": _encoding, ...headers } = reply.headers;
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, headers), () => {});
  });
}

async function relayRequest(request: IncomingMessage, response: ServerResponse, runtimeUrl: RuntimeUrl): Promise<void> {
  const admitted = admit(request);
  const body = await readBody(request).catch(() => undefined);
  // The visitor left partway through.
  if (!body) return;
  const outgoing = await relay(admitted, response, runtimeUrl);
  outgoing?.setHeader("Content-Length", body.length).end(body);
}

/** The two sockets are joined only after a 101, so a refused upgrade leaves no way around `admit`. */
async function relayUpgrade(request: IncomingMessage, client: Socket, runtimeUrl: RuntimeUrl): Promise<void> {
  const refusal = new ServerResponse(request);
  refusal.shouldKeepAlive = false;
  refusal.assignSocket(client);
  refusal.on("finish", () => client.destroySoon());
  const admitted = admit(request);
  if (admitted) Object.assign(admitted.headers, { connection: "Upgrade", upgrade: request.headers.upgrade });
  const outgoing = await relay(admitted, refusal, runtimeUrl);
  outgoing?.end().on("upgrade", (reply, runtime, head) => {
    refusal.detachSocket(client);
    const lines = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
    client.write(head);
    runtime.setNoDelay();
    // A phone that vanishes sends nothing to say so.
    client.setKeepAlive(true, 30_000);
    pipeline(client, runtime, () => runtime.destroySoon());
    pipeline(runtime, client, () => client.destroySoon());
  });
}

/**
 * Makes a server the only door to the runtime, as Cloudflare's edge is in production. Returns a function that drops
 * every connection, sockets included.
 */
export function forwardRequests(server: Server, runtimeUrl: RuntimeUrl): () => void {
  const connections = new Set<Socket>();
  server.on("connection", (socket) => {
    connections.add(socket);
    socket.on("close", () => connections.delete(socket)).on("error", () => socket.destroy());
  });
  server.on("request", (request, response) => relayRequest(request, response, runtimeUrl));
  // Some HTTP clients offer to upgrade every request to HTTP/2. Those are ordinary requests, with a body.
  Object.assign(server, {
    shouldUpgradeCallback: ({ headers }: IncomingMessage) => /^websocket$/i.test(headers.upgrade ?? ""),
  });
  server.on("upgrade", (request, _socket, head) => {
    request.socket.unshift(head);
    return relayUpgrade(request, request.socket, runtimeUrl);
  });
  return () => {
    for (const socket of connections) socket.destroy();
  };
}
