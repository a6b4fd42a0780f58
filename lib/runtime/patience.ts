import { AsyncLocalStorage } from "node:async_hooks";
import { singleton } from "./singleton";

/** How a request wants to wait for jobs. */
export interface Patience {
  /** For all of its waits together. */
  endsAt?: Date;
  /** It follows one that has sent the jobs. */
  isRepeated?: boolean;
}

const patience = singleton("patience", () => new AsyncLocalStorage<{ current: Patience }>());

export async function withPatience<Result>(
  current: Patience,
  work: () => Promise<Result>,
): Promise<Result> {
  const store = { current };
  try {
    return await patience.run(store, work);
  } finally {
    // A job that the request started inherits the store, and outlives it.
    store.current = {};
  }
}

export function currentPatience(): Patience {
  return patience.getStore()?.current ?? {};
}
