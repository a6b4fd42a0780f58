// `npm run bench -- load`: throughput at two sizes of database, then a crowd for ten minutes.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { addBackgroundData } from "./background-data";
import { damagedPhoto } from "@/tests/harness/photos";
import { startBareRoute } from "./bare-route";
import { type Cluster, startCluster } from "./cluster";
import { Crowd, type Customer } from "./crowd";
import { describeMachine, memoryOf, percentile } from "./measure";
import { requestsPerSecond } from "./throughput";

const BROWSERS = 50;
const STREAMS_EACH = 4;
const UPLOADERS = 2;
const USER_COUNTS = [2_000, 20_000];

const { values: flags } = parseArgs({ options: { minutes: { type: "string", default: "10" } } });

async function newCustomer(cluster: Cluster): Promise<Customer> {
  const client = await cluster.register();
  const photoId = await client.restore();
  await client.data("POST", "/cart/add", { restorationId: photoId });
  return { client, photoId, waitingId: await client.upload({ mode: "human" }) };
}

async function measureThroughput(cluster: Cluster, { client, photoId }: Customer) {
  const bareRoute = await startBareRoute();
  const bare = await requestsPerSecond(bareRoute.url).finally(bareRoute.stop);
  console.log(`A bare Next route: ${bare} requests a second from one process`);

  const headers = { Authorization: `Bearer ${client.login!.accessToken}` };
  const paths = [`photos/status/${photoId}`, "photos/history?limit=24", "cart"];
  const rateOf = (path: string) =>
    requestsPerSecond(`${cluster.shops[0].url}/api/${path}`, headers);
  // Without this the first size would also measure the compiler warming up.
  for (const path of paths) await rateOf(path);

  for (const userCount of USER_COUNTS) {
    await addBackgroundData(cluster.sql, userCount);
    for (const path of paths) {
      const rate = await rateOf(path);
      console.log(`  ${userCount} users, ${path}: ${rate}, ${(rate / bare).toFixed(2)} of bare`);
    }
  }
}

function describeTimes(times: number[]) {
  const [median, p95, slowest] = [0.5, 0.95, 1].map((share) => percentile(times, share));
  return `${times.length} requests, median ${median} ms, p95 ${p95} ms, slowest ${slowest} ms`;
}

async function measureCrowd(cluster: Cluster, customers: Customer[]) {
  const crowd = new Crowd();
  const photo = await damagedPhoto(1600, 1200);
  for (let count = 0; count < UPLOADERS; count++) crowd.restore(await cluster.register(), photo);
  for (const customer of customers) {
    crowd.browse(customer);
    for (let count = 0; count < STREAMS_EACH; count++) crowd.watch(customer);
    await sleep(100);
  }

  for (let minute = 1; minute <= Number(flags.minutes); minute++) {
    const samples: number[][] = [];
    for (let second = 0; second < 60; second++) {
      await sleep(1000);
      samples.push(cluster.shops.map(memoryOf));
    }
    const memory = cluster.shops.map((_, index) =>
      percentile(
        samples.map((sample) => sample[index]),
        0.5,
      ),
    );
    console.log(
      `Minute ${minute}: ${crowd.openStreams} streams, median ${memory.join(" and ")} MB`,
    );
  }
  await crowd.goHome();

  console.log(`API: ${describeTimes(crowd.apiTimes)}`);
  console.log(`Pages: ${describeTimes(crowd.pageTimes)}`);
  console.log(
    `${crowd.restored} photos restored, ${crowd.resumedStreams} streams ended and resumed`,
  );
  console.log(`${crowd.errors.length} errors`, ...new Set(crowd.errors));
  if (crowd.errors.length > 0) process.exitCode = 1;
}

console.log(describeMachine());
const cluster = await startCluster();
try {
  const customers = [];
  while (customers.length < BROWSERS) customers.push(await newCustomer(cluster));
  await measureThroughput(cluster, customers[0]);
  await measureCrowd(cluster, customers);
} finally {
  await cluster.stop();
}
