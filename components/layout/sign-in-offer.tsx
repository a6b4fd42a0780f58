"use client";

import { type ReactNode, useEffect, useState } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { onSignInOffer, renewSignInOffer } from "@/lib/client/account/sign-in-offer";

const SignedOutDialog = dialogOnDemand(
  async () => (await import("./signed-out-dialog")).SignedOutDialog,
);

/** Opens over any dialog or form whose unsaved work has met an ended login. */
export function SignInOffer(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => onSignInOffer(() => setIsOpen(true)), []);
  useEffect(() => {
    addEventListener("submit", renewSignInOffer, { capture: true });
    return () => removeEventListener("submit", renewSignInOffer, { capture: true });
  }, []);
  return isOpen && <SignedOutDialog onClose={() => setIsOpen(false)} />;
}
