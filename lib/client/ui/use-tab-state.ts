import { useState } from "react";
import { tryStorage } from "./browser-storage";
import { useIsHydrated } from "./hydration";

/** State that lasts as long as the tab, so a reload keeps it. The server renders `initial`. */
export function useTabState<Value>(key: string, initial: Value): [Value, (next: Value) => void] {
  const [value, setValue] = useState<Value>(
    () => tryStorage(() => JSON.parse(sessionStorage.getItem(key) ?? "null")) ?? initial,
  );
  function keep(next: Value): void {
    setValue(next);
    tryStorage(() => sessionStorage.setItem(key, JSON.stringify(next)));
  }
  return [useIsHydrated() ? value : initial, keep];
}
