// A box takes long enough for a phone to lose its line on the way.
import { ApiError, apiUrl } from "@/lib/client/api/api";
import { SECOND } from "@/lib/domain/time";
import { showInTray } from "./tray-store";

/** Of a request that fails although the shop can be reached. */
const TRIES = 3;
const PAUSE = SECOND / 4;
const PROBE_TIMEOUT = 10 * SECOND;
const LONGEST_PROBE_PAUSE = 15 * SECOND;
/** What a proxy answers while the shop behind it restarts. */
const GATEWAY_STATUSES = [502, 503, 504];

let waiting: Promise<boolean> | undefined;

function isUnanswered(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return error.status === 0 || (!error.code && GATEWAY_STATUSES.includes(error.status));
}

/** `navigator.onLine` is true on any Wi-Fi, also one that leads nowhere. Only the shop answers in JSON. */
async function isShopReachable(): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_TIMEOUT);
  return fetch(apiUrl("GET /health", {}), { cache: "no-store", signal }).then(
    ({ headers }) => headers.get("Content-Type")?.includes("json") ?? false,
    () => false,
  );
}

/** Ends early when the browser finds a network. */
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, milliseconds);
    addEventListener("online", end);
    function end(): void {
      clearTimeout(timer);
      removeEventListener("online", end);
      resolve();
    }
  });
}

/** Tells whether it had to wait. */
async function waitForShop(): Promise<boolean> {
  let probes = 0;
  while (!(await isShopReachable())) {
    showInTray({ isOffline: true });
    await pause(Math.min(SECOND * 2 ** probes++, LONGEST_PROBE_PAUSE));
  }
  showInTray({ isOffline: false });
  return probes > 0;
}

/** For work that is safe to repeat. It waits for a lost line however long that takes. */
export async function outlastDrops<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let failures = 0; ;) {
    try {
      return await work();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      const wasOffline = await (waiting ??= waitForShop().finally(() => (waiting = undefined)));
      if (!wasOffline && ++failures >= TRIES) throw error;
      await pause(failures * PAUSE);
    }
  }
}
