import { createContext, use, useEffect } from "react";
import type { AccountReason } from "@/lib/domain/users/guests";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { dropParameter, type Errand, RESUME_PARAMETER } from "./way-on";

type Action = () => void;

export interface GatedAction extends Errand {
  action: Action;
}

/** Opens the dialog that asks a guest for her address. */
export const AskForAddressContext = createContext<(gated: GatedAction) => void>(() => {});

/**
 * Wraps a button's action: `onClick={withAccount("buy", addToCart)}`. A guest first gives her address,
 * and the action then goes on by itself. Call `withAccount` while rendering: after a sign-in, which
 * loads the page again, the first action that was wrapped for her reason goes on, or she lands at
 * the checkout with `photos`.
 */
export function useAccountGate(): (
  reason: AccountReason,
  action: Action,
  photos?: Errand["photos"],
) => Action {
  const isGuest = useIsGuest();
  const askForAddress = use(AskForAddressContext);
  const wrapped: GatedAction[] = [];

  useEffect(() => {
    // A moment later, since Next writes the address that it loaded once more as it starts.
    const timer = setTimeout(() => {
      const wanted = new URLSearchParams(location.search).get(RESUME_PARAMETER);
      const resumed = wrapped.find(({ reason }) => reason === wanted);
      if (isGuest || !resumed) return;
      dropParameter(RESUME_PARAMETER);
      resumed.action();
    });
    return () => clearTimeout(timer);
  });

  /* eslint-disable react-hooks/immutability -- the list is new at each render, and filled during it */
  return (reason, action, photos) => {
    wrapped.push({ reason, action });
    return isGuest ? () => askForAddress({ reason, action, photos }) : action;
  };
  /* eslint-enable react-hooks/immutability */
}
