"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { captureCoupon } from "@/lib/client/marketing/carried-coupon";
import { guardDoubleTaps } from "@/lib/client/guards/guard-double-taps";
import { guardDownloads } from "@/lib/client/guards/guard-downloads";
import { captureTracking } from "@/lib/client/marketing/landing-tracking";
import { guardLayers } from "@/lib/client/guards/layers";
import { makeQueryClient } from "@/lib/client/api/query-client";
import { reportVisit } from "@/lib/client/marketing/report-visit";
import { ShopContext, type ShopSession } from "@/lib/client/ui/shop-context";
import { AccountGate } from "./account-gate";
import { SignInOffer } from "./sign-in-offer";
import { Toasts } from "./toasts";

export function Providers({
  children,
  ...session
}: ShopSession & { children: ReactNode }): ReactElement {
  const [queryClient] = useState(makeQueryClient);
  const isKnown = Boolean(session.user ?? session.guest);
  useEffect(guardLayers, []);
  useEffect(captureTracking, []);
  useEffect(() => reportVisit({ isKnown }), [isKnown]);
  useEffect(captureCoupon, []);
  useEffect(guardDoubleTaps, []);
  useEffect(guardDownloads, []);
  return (
    <ShopContext value={session}>
      <QueryClientProvider client={queryClient}>
        <AccountGate>{children}</AccountGate>
        <SignInOffer />
        <Toasts />
      </QueryClientProvider>
    </ShopContext>
  );
}
