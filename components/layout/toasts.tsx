"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";

/** Where `toast` shows its messages. */
export function Toasts(): ReactNode {
  const { data: Toaster } = useQuery({
    queryKey: ["code", "toasts"],
    queryFn: async () => (await import("sonner")).Toaster,
    staleTime: "static",
    retry: true,
  });
  return (
    Toaster && (
      <Toaster
        position="bottom-center"
        closeButton
        duration={8000}
        toastOptions={{ className: "!font-sans !text-base" }}
      />
    )
  );
}
