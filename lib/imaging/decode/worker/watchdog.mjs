// Ends the decoding process when it passes its ceilings. A decoder can block every other thread.
import { writeSync } from "node:fs";
import { clearInterval, setInterval } from "node:timers";
import { parentPort } from "node:worker_threads";

const INTERVAL_MS = 20;
const STDERR = 2;

/** @param {"time" | "memory"} what */
function stop(what) {
  try {
    writeSync(STDERR, `\nOver its allowance of ${what}\n`);
  } finally {
    // An exit would wait for native code.
    process.kill(process.pid, "SIGKILL");
  }
}

/** @param {import("../process/allowance").Allowance} ceilings */
function check({ seconds, bytes }) {
  const { user, system } = process.cpuUsage();
  if (process.memoryUsage.rss() > bytes) stop("memory");
  if ((user + system) / 1e6 > seconds) stop("time");
}

/** @type {NodeJS.Timeout | undefined} */
let timer;
parentPort?.on("message", (ceilings) => {
  clearInterval(timer);
  if (ceilings) timer = setInterval(() => check(ceilings), INTERVAL_MS);
});
parentPort?.postMessage("ready");
