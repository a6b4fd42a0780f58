import { useDeferredValue, useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** `sent` is what the server rendered. Nothing renders twice when the browser agrees with it. */
export function useBrowserValue<Value>(inBrowser: () => Value, sent: () => Value): Value {
  // Deferred, so that a slow phone is not frozen by a second render straight after the first.
  return useDeferredValue(useSyncExternalStore(neverChanges, inBrowser, sent));
}

/** False until the page's scripts have arrived, which on a slow phone is a while. */
export function useIsHydrated(): boolean {
  return useBrowserValue(
    () => true,
    () => false,
  );
}
