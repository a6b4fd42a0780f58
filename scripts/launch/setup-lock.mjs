import { tryLock } from "../../lib/runtime/process-lock.mjs";

const CLAIMS = ".setup-lock";

/** Of uneven length, since two that ask at the same moment both lose. */
function pause() {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100 + Math.random() * 400);
}

/**
 * Installing and building each begin by emptying a folder, so only one process may do either.
 * @param {() => void} work
 */
export function inSetupTurn(work) {
  for (let tries = 1; ; tries++) {
    const lock = tryLock(CLAIMS);
    if ("unlock" in lock) {
      try {
        return work();
      } finally {
        lock.unlock();
      }
    }
    if (tries === 2)
      console.log(`Waiting for process ${lock.holder}, which is installing or building.`);
    pause();
  }
}
