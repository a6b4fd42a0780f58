"use client";

import { type ReactNode, useContext, useEffect } from "react";
import { Loading } from "@/components/ui/page-states";
import { ShopContext } from "@/lib/client/ui/shop-context";

/**
 * A link leaves the header and all cached data as they are. If the login has ended or changed
 * since they were loaded, the whole page loads again.
 */
export function SameLogin({
  userId,
  children,
}: {
  /** Whom the server saw on the request for `children`. */
  userId: string | undefined;
  children: ReactNode;
}): ReactNode {
  const session = useContext(ShopContext);
  const hasChanged = (session?.user ?? session?.guest)?.id !== userId;
  useEffect(() => {
    if (hasChanged) location.reload();
  }, [hasChanged]);
  return hasChanged ? <Loading /> : children;
}
