import { AsyncLocalStorage } from "node:async_hooks";
import { logError } from "./log";
import { singleton } from "./singleton";

type CleanUp = () => Promise<void>;

const cleanUps = singleton("request-clean-ups", () => new AsyncLocalStorage<CleanUp[]>());

export async function withRequestScope<Result>(work: () => Promise<Result>): Promise<Result> {
  const pending: CleanUp[] = [];
  try {
    return await cleanUps.run(pending, work);
  } finally {
    for (const cleanUp of pending)
      await cleanUp().catch((error: unknown) => logError("A request's clean-up failed", error));
  }
}

/** Runs once the route's handler has returned or thrown. */
export function atEndOfRequest(cleanUp: CleanUp): void {
  const pending = cleanUps.getStore();
  if (!pending) throw new Error("There is no request");
  pending.push(cleanUp);
}
