import { singleton } from "./singleton";

interface Holder {
  stop: AbortController;
  ended: Promise<unknown>;
}

/**
 * One piece of work at a time for a key, and the newest wins: the one before it is told to stop
 * with `reason`, and has cleared up before the next begins.
 */
export async function takeOver(
  key: string,
  reason: Error,
  work: (superseded: AbortSignal) => Promise<void>,
): Promise<void> {
  const holders = singleton("take-overs", () => new Map<string, Holder>());
  const former = holders.get(key);
  former?.stop.abort(reason);

  const stop = new AbortController();
  const working = Promise.resolve(former?.ended).then(() => {
    stop.signal.throwIfAborted();
    return work(stop.signal);
  });
  const holder = { stop, ended: Promise.allSettled([working]) };
  holders.set(key, holder);
  try {
    await working;
  } finally {
    if (holders.get(key) === holder) holders.delete(key);
  }
}
