import { Agent, get, type OutgoingHttpHeaders } from "node:http";

const CONNECTIONS = 20;
const WARM_UP_SECONDS = 4;
const SECONDS = 6;

/** Node's own client, since fetch would cost more than the bare route does. */
function ask(url: string, headers: OutgoingHttpHeaders, agent: Agent) {
  return new Promise<void>((resolve, reject) => {
    get(url, { headers, agent }, (reply) => {
      if (reply.statusCode !== 200) reject(new Error(`${url} answered ${reply.statusCode}`));
      reply.on("end", resolve).resume();
    }).on("error", reject);
  });
}

export async function requestsPerSecond(url: string, headers: OutgoingHttpHeaders = {}) {
  const agent = new Agent({ keepAlive: true });
  const startsAt = performance.now() + WARM_UP_SECONDS * 1000;
  const endsAt = startsAt + SECONDS * 1000;
  let answered = 0;
  const keepAsking = async () => {
    while (performance.now() < endsAt) {
      await ask(url, headers, agent);
      if (performance.now() > startsAt) answered++;
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking));
  agent.destroy();
  return Math.round(answered / SECONDS);
}
