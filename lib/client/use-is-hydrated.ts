import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** False until the page's scripts have arrived, which on a slow phone is a while. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
