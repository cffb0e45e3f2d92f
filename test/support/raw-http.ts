import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { buffer } from "node:stream/consumers";

/** Unlike `fetch`, sends any header and path as given, and leaves the reply compressed. */
export async function rawRequest(url: string, options: RequestOptions) {
  const reply = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, { agent: false, ...options }, resolve)
      .on("error", reject)
      .end(),
  );
  return { status: reply.statusCode, headers: reply.headers, bytes: await buffer(reply) };
}
