"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { captureCoupon } from "@/lib/client/carried-coupon";
import { guardDoubleTaps } from "@/lib/client/guard-double-taps";
import { guardDownloads } from "@/lib/client/guard-downloads";
import { captureTracking } from "@/lib/client/landing-tracking";
import { makeQueryClient } from "@/lib/client/query-client";
import { ShopContext } from "@/lib/client/shop-context";
import type { User } from "@/lib/domain/replies/users";
import type { ShopInfo } from "@/lib/domain/shop";
import { Toasts } from "./toasts";

interface ProvidersProps {
  shop: ShopInfo;
  user: User | null;
  children: ReactNode;
}

export function Providers({ shop, user, children }: ProvidersProps): ReactElement {
  const [queryClient] = useState(makeQueryClient);
  useEffect(captureTracking, []);
  useEffect(captureCoupon, []);
  useEffect(guardDoubleTaps, []);
  useEffect(guardDownloads, []);
  return (
    <ShopContext value={{ shop, user }}>
      <QueryClientProvider client={queryClient}>
        {children}
        <Toasts />
      </QueryClientProvider>
    </ShopContext>
  );
}
