import { once } from "node:events";
import { createServer, type OutgoingHttpHeaders, request } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const BODY_CAP = 4_500_000;

/**
 * Stands in front of the shop as Vercel does: it refuses requests and unstreamed replies over
 * 4.5 MB, serves the build's scripts and styles from a cache, and hands each other request to the
 * next of the shop's processes.
 */
export async function startCappedProxy(shopUrls: string[]) {
  let turn = 0;
  const cache = new Map<string, { headers: OutgoingHttpHeaders; body: Buffer }>();
  const server = createServer(async (incoming, outgoing) => {
    const cacheKey = `${incoming.method} ${incoming.url} ${incoming.headers["accept-encoding"]}`;
    const kept = cache.get(cacheKey);
    if (kept) return void outgoing.writeHead(200, kept.headers).end(kept.body);

    const body = await buffer(incoming).catch(() => null);
    if (!body || body.length > BODY_CAP)
      return void outgoing.writeHead(413).end("FUNCTION_PAYLOAD_TOO_LARGE");

    const target = shopUrls[turn++ % shopUrls.length] + incoming.url;
    const onward = request(
      target,
      { method: incoming.method, headers: incoming.headers, agent: false },
      (reply) => {
        if (Number(reply.headers["content-length"]) > BODY_CAP) {
          reply.destroy();
          return void outgoing.writeHead(500).end("FUNCTION_RESPONSE_PAYLOAD_TOO_LARGE");
        }
        const { connection, ...headers } = reply.headers;
        if (incoming.url!.startsWith("/_next/static/") && reply.statusCode === 200) {
          const chunks: Buffer[] = [];
          reply.on("data", (chunk) => chunks.push(chunk));
          reply.on("end", () => cache.set(cacheKey, { headers, body: Buffer.concat(chunks) }));
        }
        reply
          .on("error", () => outgoing.destroy())
          .pipe(outgoing.writeHead(reply.statusCode!, headers));
      },
    );
    onward.on("error", () => outgoing.destroy()).end(body);
    outgoing.on("close", () => onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
