import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 150_000;
/** In milliseconds. A request costs the shop about 15, which the awaited work then lacks. */
const PAUSE = { first: 60, longest: 400 };

/** Asks until the answer is truthy, and returns it. */
export async function waitFor<Answer>(what: string, ask: () => Answer | Promise<Answer>) {
  let pause = PAUSE.first;
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer as NonNullable<Answer>;
    await sleep(pause);
    pause = Math.min(1.5 * pause, PAUSE.longest);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
