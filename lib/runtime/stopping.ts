import { setMaxListeners } from "node:events";
import { SECOND } from "@/lib/domain/time";
import { singleton } from "./singleton";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** Docker kills a container ten seconds after asking it to stop. */
const GRACE = 8 * SECOND;

const { controller, unfinished } = singleton("stopping", () => {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return { controller, unfinished: new Set<Promise<unknown>>() };
});

/** Aborted once the process has been asked to stop. */
export const stopping: AbortSignal = controller.signal;

/** A stop waits for this work, but only for a few seconds. */
export function finishBeforeExit<Result>(work: Promise<Result>): Promise<Result> {
  unfinished.add(work);
  return work.finally(() => unfinished.delete(work));
}

/** The signal's own action ends every thread at once, where an exit would wait for native code. */
function endNow(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
  // Only a container's first process gets here, since it is immune.
  process.exit(1);
}

/**
 * Puts the shop's own stop before Next's, which waits for every open request without limit and
 * then exits under the feet of the engine's threads.
 */
export function stopInOrder(): void {
  for (const signal of SIGNALS) {
    const closeServer = process.listeners(signal);
    process.removeAllListeners(signal);
    process.on(signal, async () => {
      if (stopping.aborted) return;
      setTimeout(() => endNow(signal), GRACE);
      controller.abort(new Error("The shop is stopping"));
      while (unfinished.size > 0) await Promise.allSettled(unfinished);
      if (closeServer.length === 0) endNow(signal);
      for (const listener of closeServer) listener(signal);
    });
  }
}
