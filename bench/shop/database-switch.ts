import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A relay to PostgreSQL that can cut every connection, without stopping the server itself. */
export class DatabaseSwitch {
  url = "";
  private isCut = false;
  private readonly sockets = new Set<Socket>();

  constructor(private readonly target: URL) {}

  private readonly server = createServer((client) => {
    if (this.isCut) return void client.destroy();
    const database = connect(Number(this.target.port || 5432), this.target.hostname);
    for (const [from, to] of [
      [client, database],
      [database, client],
    ]) {
      this.sockets.add(from.setNoDelay());
      from.pipe(to);
      from
        .on("error", () => {})
        .on("close", () => {
          this.sockets.delete(from);
          to.destroy();
        });
    }
  });

  set isDown(isDown: boolean) {
    this.isCut = isDown;
    if (isDown) for (const socket of this.sockets) socket.destroy();
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const url = new URL(this.target);
    url.host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    this.url = url.href;
    return this;
  }

  stop() {
    this.isDown = true;
    this.server.close();
  }
}
