"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Toaster } from "sonner";
import { captureTracking } from "@/lib/client/landing-tracking";
import { makeQueryClient } from "@/lib/client/query-client";
import { ShopContext } from "@/lib/client/shop-context";
import type { ShopInfo } from "@/lib/domain/shop";
import type { User } from "@/lib/domain/users";

interface ProvidersProps {
  shop: ShopInfo;
  user: User | null;
  children: ReactNode;
}

export function Providers({ shop, user, children }: ProvidersProps): ReactElement {
  const [queryClient] = useState(makeQueryClient);
  useEffect(captureTracking, []);
  return (
    <ShopContext value={{ shop, user }}>
      <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
      <Toaster
        position="bottom-center"
        closeButton
        duration={8000}
        toastOptions={{ className: "!font-sans !text-base" }}
      />
    </ShopContext>
  );
}
