// npm run build && npm run bench:lighthouse -- [--runs 3] [--reports <folder>]
// Lighthouse's mobile preset on the main pages, for a customer who has 1,000 photos.
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs, promisify } from "node:util";
import type { Client } from "../harness/client";
import { fillHistory } from "../harness/history";
import { damagedPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";
import { describeMachine, percentile } from "./measure";

/** Fetched by npx, to keep it out of the shop's install. Later majors need Node 22. */
const LIGHTHOUSE = "lighthouse@12.8.2";
const LOWEST_SCORE = 95;

interface Report {
  categories: Record<"performance" | "accessibility", { score: number }>;
  audits: Record<string, { numericValue: number }>;
  environment: { benchmarkIndex: number };
  finalDisplayedUrl: string;
}

const { values } = parseArgs({
  options: { runs: { type: "string", default: "3" }, reports: { type: "string" } },
});

async function cookieOf(customer: Client) {
  const credentials = { email: customer.email, password: PASSWORD };
  const { headers } = await customer.fetch("POST", "/auth/login", credentials);
  return headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

async function audit(url: string, cookie: string): Promise<Report> {
  const options = [
    "--quiet",
    "--output=json",
    "--only-categories=performance,accessibility",
    "--no-enable-error-reporting",
    "--chrome-flags=--headless --no-sandbox",
    `--extra-headers=${JSON.stringify({ Cookie: cookie })}`,
  ];
  const { stdout } = await promisify(execFile)("npx", ["--yes", LIGHTHOUSE, url, ...options], {
    env: { CHROME_PATH: process.env.CHROMIUM_PATH, ...process.env },
    maxBuffer: Infinity,
  });
  const report: Report = JSON.parse(stdout);
  if (report.finalDisplayedUrl !== url)
    throw new Error(`${url} led to ${report.finalDisplayedUrl}`);
  return report;
}

async function measurePage(name: string, url: string, cookie: string) {
  // The server's first answer for a page also loads its code.
  await (await fetch(url, { headers: { cookie } })).text();
  const reports: Report[] = [];
  for (let run = 0; run < Number(values.runs); run++) reports.push(await audit(url, cookie));
  if (values.reports) {
    mkdirSync(values.reports, { recursive: true });
    writeFileSync(path.join(values.reports, `${name}.json`), JSON.stringify(reports.at(-1)));
  }

  const median = (read: (report: Report) => number) => percentile(reports.map(read), 0.5);
  const figure = (id: string) => median(({ audits }) => audits[id].numericValue);
  const scores = reports.map(({ categories }) => Math.round(100 * categories.performance.score));
  return {
    page: name,
    performance: percentile(scores, 0.5),
    runs: scores.join(" "),
    accessibility: Math.round(100 * median(({ categories }) => categories.accessibility.score)),
    "LCP (s)": Number((figure("largest-contentful-paint") / 1000).toFixed(1)),
    "TBT (ms)": Math.round(figure("total-blocking-time")),
    CLS: Number(figure("cumulative-layout-shift").toFixed(3)),
    kB: Math.round(figure("total-byte-weight") / 1000),
    "CPU index": median(({ environment }) => environment.benchmarkIndex),
  };
}

const shop = await Shop.start();
try {
  const customer = await shop.register();
  const id = await customer.restore({ bytes: await damagedPhoto(2000, 1500) });
  await fillHistory(shop, id, 1000);
  const cookie = await cookieOf(customer);

  console.log(`${LIGHTHOUSE}, ${describeMachine()}`);
  const rows = [
    await measurePage("login", `${shop.url}/login`, ""),
    await measurePage("upload", `${shop.url}/`, cookie),
    await measurePage("history", `${shop.url}/history`, cookie),
    await measurePage("results", `${shop.url}/results/${id}`, cookie),
  ];
  console.table(rows);
  if (rows.some((row) => Math.min(row.performance, row.accessibility) < LOWEST_SCORE)) {
    console.error(`A median is below ${LOWEST_SCORE}.`);
    process.exitCode = 1;
  }
} finally {
  await shop.stop();
}
