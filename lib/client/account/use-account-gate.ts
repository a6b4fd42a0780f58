import type { AccountReason } from "@/lib/domain/users/guests";
import { askForAccount } from "@/lib/client/api/api";
import { useIsGuest } from "@/lib/client/ui/shop-context";

type Action = () => void;

/**
 * Wraps a button's action: `onClick={withAccount("buy", addToCart)}`. A guest is sent to register or
 * sign in instead, and then returns to this page with her photos.
 */
export function useAccountGate(): (reason: AccountReason, action: Action) => Action {
  const needsAccount = useIsGuest();
  return (reason, action) => (needsAccount ? () => askForAccount(reason) : action);
}
