"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { captureCoupon } from "@/lib/client/carried-coupon";
import { guardDoubleTaps } from "@/lib/client/guard-double-taps";
import { guardDownloads } from "@/lib/client/guard-downloads";
import { captureTracking } from "@/lib/client/landing-tracking";
import { guardLayers } from "@/lib/client/layers";
import { makeQueryClient } from "@/lib/client/query-client";
import { reportVisit } from "@/lib/client/report-visit";
import { ShopContext, type ShopSession } from "@/lib/client/shop-context";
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
        {children}
        <SignInOffer />
        <Toasts />
      </QueryClientProvider>
    </ShopContext>
  );
}
