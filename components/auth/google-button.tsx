"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { apiUrl, reloadAt } from "@/lib/client/api/api";
import { readTracking } from "@/lib/client/marketing/landing-tracking";
import { useShop } from "@/lib/client/ui/shop-context";

export function GoogleButton({
  label,
  next,
}: {
  label: string;
  next: string;
}): ReactElement | null {
  const { hasGoogleSignIn, isLocal } = useShop();
  // A trial shop shows the button without keys too, and then says that it is not set up.
  if (!hasGoogleSignIn && !isLocal) return null;
  const start = (): void =>
    reloadAt(
      apiUrl("GET /auth/google", { query: new URLSearchParams({ ...readTracking(), next }) }),
    );
  return (
    <Button variant="secondary" onClick={start}>
      {label}
    </Button>
  );
}
