"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { CheckoutPanel, successPathFor } from "./checkout-panel";

export function CheckoutScreen(): ReactElement {
  const router = useRouter();
  return (
    <CheckoutPanel
      onEmpty={() => router.replace("/")}
      onComplete={(sessionId) => router.replace(successPathFor(sessionId))}
    />
  );
}
