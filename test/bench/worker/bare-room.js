import { DurableObject } from "cloudflare:workers";

/** Text that compresses about as JSON does. */
function filler(bytes) {
  const numbers = Array.from({ length: bytes }, (_, index) => `player ${(index * 7919) % 1000}`);
  return numbers.join().slice(0, bytes);
}

const STATE = filler(4000);
const NEWS = filler(760);

/** The baseline: for each message, it stores 4 KB and sends 0.8 KB to every socket. */
export class BareRoom extends DurableObject {
  fetch() {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_socket, data) {
    const { id } = JSON.parse(data);
    this.ctx.storage.kv.put("state", id + STATE);
    const frame = JSON.stringify({ type: "news", id, text: NEWS });
    // Oldest first, as a room does, so that the TV has the same place in both queues.
    for (const socket of this.ctx.getWebSockets().reverse()) socket.send(frame);
  }

  webSocketClose(socket) {
    if (socket.readyState !== WebSocket.CLOSED) socket.close(1000);
  }
}
