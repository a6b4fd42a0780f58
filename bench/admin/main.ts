// `npm run bench -- admin`: times the back office's routes, over HTTP, on a large PostgreSQL database.
import { parseArgs } from "node:util";
import postgres from "postgres";
import { openPostgres } from "@/db/open-postgres";
import { describeMachine, millisecondsFor, percentile } from "@/bench/shop/measure";
import type { Client } from "@/tests/harness/client";
import { SERVER_URL } from "@/tests/harness/database";
import { Shop } from "@/tests/harness/shop";
import { fillShop } from "./fill";
import { REQUESTS } from "./requests";

const USER_COUNTS = [10_000, 100_000];
const WARM_UPS = 2;
const RUNS = 20;

const { values: flags } = parseArgs({ options: { keep: { type: "boolean" } } });

async function withDatabase<Result>(
  serverUrl: string,
  userCount: number,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const name = `heirloom_bench_${userCount}`;
  const url = Object.assign(new URL(serverUrl), { pathname: name }).href;
  const [server, db] = [postgres(serverUrl), postgres(url)];
  try {
    const [kept] = await server`select from pg_database where datname = ${name}`;
    if (!kept) {
      console.error(`Filling ${name}...`);
      await server`create database ${server(name)}`;
      await (await openPostgres(url)).close();
      await fillShop(db, userCount);
    }
    return await work(url);
  } finally {
    await db.end();
    if (!flags.keep) await server`drop database ${server(name)} with (force)`;
    await server.end();
  }
}

async function timeRequest(admin: Client, path: string): Promise<{ median: number; p95: number }> {
  const times: number[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    times.push(await millisecondsFor(() => admin.succeed("GET", `/admin/${path}`)));
  }
  const warm = times.slice(WARM_UPS);
  return { median: percentile(warm, 0.5), p95: percentile(warm, 0.95) };
}

async function timeAll(databaseUrl: string): Promise<{ median: number; p95: number }[]> {
  const shop = await Shop.start({ DATABASE_URL: databaseUrl });
  try {
    const admin = await shop.admin();
    const timings = [];
    for (const { path } of REQUESTS) timings.push(await timeRequest(admin, path));
    console.error(describeMachine());
    return timings;
  } finally {
    await shop.stop();
  }
}

if (!SERVER_URL) {
  console.error("Set TEST_DATABASE_URL to a PostgreSQL server on which databases may be created.");
  process.exit(1);
}

const small = await withDatabase(SERVER_URL, USER_COUNTS[0], timeAll);
const large = await withDatabase(SERVER_URL, USER_COUNTS[1], timeAll);
console.log(
  "| Request | A tenth: p95 | Full size: median | Full size: p95 | Target |\n|---|--:|--:|--:|--:|",
);
for (const [index, { name, target }] of REQUESTS.entries()) {
  const { median, p95 } = large[index];
  console.log(
    `| ${name} | ${small[index].p95} | ${median} | ${p95}${p95 < target ? "" : " (over)"} | ${target} |`,
  );
}
