import { useState } from "react";
import { tryStorage } from "@/lib/client/ui/browser-storage";
import { useIsHydrated } from "@/lib/client/ui/hydration";

/** By photo. A change holds only while the photo is in the cart, or out of it, as it was then. */
type TickChanges = Partial<Record<string, { isTicked: boolean; wasInCart: boolean }>>;

const KEY = "tick-changes";

/** They last as long as the tab, so a reload keeps them. */
export function useTickChanges(): [TickChanges, (changes: TickChanges) => void] {
  const [changes, setChanges] = useState<TickChanges>(
    () => tryStorage(() => JSON.parse(sessionStorage.getItem(KEY) ?? "{}")) ?? {},
  );
  function keep(next: TickChanges): void {
    setChanges(next);
    tryStorage(() => sessionStorage.setItem(KEY, JSON.stringify(next)));
  }
  return [useIsHydrated() ? changes : {}, keep];
}
