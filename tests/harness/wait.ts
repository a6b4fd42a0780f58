import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 150_000;

/** Asks until the answer is truthy, and returns it. */
export async function waitFor<Answer>(what: string, ask: () => Answer | Promise<Answer>) {
  let pause = 15;
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer as NonNullable<Answer>;
    await sleep(pause);
    pause = Math.min(1.5 * pause, 150);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
