import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface FakeRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export function json(body: unknown, status = 200) {
  return Response.json(body, { status });
}

/** A vendor's API on a local port. Subclasses keep the vendor's state and answer from it. */
export abstract class HttpFake {
  url = "";
  /** While set, every request is answered with a 503 and changes nothing. */
  isDown = false;

  private readonly server = createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming).catch(() => null);
    if (!body) return;
    const request = {
      method: incoming.method!,
      url: new URL(incoming.url!, this.url),
      headers: incoming.headers,
      body,
    };
    const response = this.isDown
      ? json({ error: { message: "Down" } }, 503)
      : await this.answer(request);
    // No response stands for a connection that broke after the work was done.
    if (!response) return void outgoing.destroy();
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });

  protected abstract answer(request: FakeRequest): Response | null | Promise<Response | null>;

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
