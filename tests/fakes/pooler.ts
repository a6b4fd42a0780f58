import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** Splits a stream of PostgreSQL's messages, and tells each one's type. */
function onEachMessage(startsUntyped: boolean, tell: (type: string) => void) {
  let pending = Buffer.alloc(0);
  let typeBytes = startsUntyped ? 0 : 1;
  return (chunk: Buffer) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= typeBytes + 4) {
      const end = typeBytes + pending.readInt32BE(typeBytes);
      if (pending.length < end) return;
      tell(pending.toString("latin1", 0, typeBytes));
      pending = pending.subarray(end);
      typeBytes = 1;
    }
  };
}

/** Like Supabase's pooler, it cannot take a query behind an unanswered one. That hangs; this hangs up. */
export async function startPooler(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  const pooler = createServer((client) => {
    const server = connect(Number(port || 5432), hostname);
    let isAnswering = false;
    const readQueries = onEachMessage(true, (type) => {
      if (isAnswering && "PBQ".includes(type)) client.destroy();
      if (type === "S" || type === "Q") isAnswering = true;
    });
    const readAnswers = onEachMessage(false, (type) => (isAnswering &&= type !== "Z"));
    client
      .on("data", readQueries)
      .on("error", () => {})
      .on("close", () => server.destroy())
      .pipe(server);
    server
      .on("data", readAnswers)
      .on("error", () => client.destroy())
      .pipe(client);
  });
  await once(pooler.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(pooler.address() as AddressInfo).port}`;
  return { url: url.href, stop: () => void pooler.close() };
}
