"use client";

import { type PropsWithChildren, type ReactElement, useState } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { AskForAddressContext, type GatedAction } from "@/lib/client/account/use-account-gate";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { useTimeout } from "@/lib/client/ui/use-timeout";

const AddressDialog = dialogOnDemand(
  async () => (await import("@/components/auth/address-dialog")).AddressDialog,
);

/** Holds what a guest has pressed while she gives her address, and then does it. */
export function AccountGate({ children }: PropsWithChildren): ReactElement {
  const isGuest = useIsGuest();
  const [waiting, setWaiting] = useState<GatedAction | null>(null);

  function goOn(): void {
    setWaiting(null);
    waiting?.action();
  }
  useTimeout(goOn, waiting && !isGuest ? 0 : null);

  return (
    <AskForAddressContext value={setWaiting}>
      {children}
      {waiting && isGuest && <AddressDialog errand={waiting} onClose={() => setWaiting(null)} />}
    </AskForAddressContext>
  );
}
