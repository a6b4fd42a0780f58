"use client";

import { type ReactNode, useState } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useShopSession } from "@/lib/client/ui/shop-context";
import { isAddressOnlyTyped } from "@/lib/domain/users/users";

export const CorrectAddressModal = dialogOnDemand(
  async () => (await import("./correct-address-modal")).CorrectAddressModal,
);

/** Shows her an address that she has typed only once, so that she notices a slip. */
export function TypedAddress({ className }: { className?: string }): ReactNode {
  const { user } = useShopSession();
  const [isCorrecting, setIsCorrecting] = useState(false);
  if (!user || !isAddressOnlyTyped(user)) return null;
  return (
    <div className={className}>
      <p>
        Your receipt goes to <strong className="wrap-anywhere">{user.email}</strong>.{" "}
        <button type="button" className="link py-1" onClick={() => setIsCorrecting(true)}>
          Wrong address?
        </button>
      </p>
      {isCorrecting && <CorrectAddressModal onClose={() => setIsCorrecting(false)} />}
    </div>
  );
}
