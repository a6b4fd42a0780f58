// npm run bench -- lighthouse [--runs 3] [--reports <folder>]
// Lighthouse's mobile preset on the main pages, for a customer who has 1,000 photos.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs, promisify } from "node:util";
import type { Client } from "@/tests/harness/client";
import { fillHistory } from "@/tests/harness/history";
import { damagedPhoto } from "@/tests/harness/photos";
import { freePort, PASSWORD, Shop } from "@/tests/harness/shop";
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

const browserPort = await freePort();

/** One browser for all runs: on few cores, its start would be counted as the page's own work. */
async function startBrowser() {
  const profile = mkdtempSync(path.join(tmpdir(), "heirloom-lighthouse-"));
  const browser = spawn(
    process.env.CHROMIUM_PATH ?? "chromium",
    [
      "--headless",
      "--no-sandbox",
      "--no-first-run",
      "--disable-gpu",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-extensions",
      `--remote-debugging-port=${browserPort}`,
      `--user-data-dir=${profile}`,
    ],
    // Debian's launcher is a script, so the browser is stopped as a group.
    { stdio: "ignore", detached: true },
  );
  await once(browser, "spawn");
  return async function stop() {
    process.kill(-browser.pid!);
    await once(browser, "exit");
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}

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
    `--port=${browserPort}`,
    `--extra-headers=${JSON.stringify({ Cookie: cookie })}`,
  ];
  const { stdout } = await promisify(execFile)("npx", ["--yes", LIGHTHOUSE, url, ...options], {
    maxBuffer: Infinity,
  });
  const report: Report = JSON.parse(stdout);
  if (report.finalDisplayedUrl !== url)
    throw new Error(`${url} led to ${report.finalDisplayedUrl}`);
  return report;
}

async function measurePage(name: string, url: string, cookie: string) {
  // The server's first answer for a page or a picture also loads its code.
  const read = async (address: string) =>
    (await fetch(new URL(address, url), { headers: { cookie } })).text();
  for (const [, picture] of (await read(url)).matchAll(/<img[^>]* src="([^"]+)"/g))
    await read(picture.replaceAll("&amp;", "&"));

  const reports: Report[] = [];
  for (let run = 0; run < Number(values.runs); run++) reports.push(await audit(url, cookie));
  if (values.reports) {
    mkdirSync(values.reports, { recursive: true });
    writeFileSync(path.join(values.reports, `${name}.json`), JSON.stringify(reports));
  }

  const median = (pick: (report: Report) => number) => percentile(reports.map(pick), 0.5);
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

const stopBrowser = await startBrowser();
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
  await Promise.all([shop.stop(), stopBrowser()]);
}
