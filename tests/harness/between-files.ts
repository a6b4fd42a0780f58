// A worker runs file after file, so that it loads each package once. All else is put back here.
import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { afterAll, vi } from "vitest";

const require = createRequire(import.meta.url);
require("./even-priority.cjs");
require("./one-model-thread.cjs");

/** What `singleton` holds for the process. A thread keeps the settings that it started with. */
async function forgetSingletons() {
  const slots = globalThis as Record<symbol, unknown>;
  for (const slot of Object.getOwnPropertySymbols(slots)) {
    if (!slot.description?.startsWith("heirloom.")) continue;
    if (slots[slot] instanceof Piscina) await slots[slot].destroy();
    delete slots[slot];
  }
}

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
  await forgetSingletons();
});
