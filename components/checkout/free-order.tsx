"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import type { PaymentProps } from "./test-payment";

export function FreeOrder({ sessionId, onComplete }: Omit<PaymentProps, "total">): ReactElement {
  const placing = useMutation({
    mutationFn: () => api("POST /payments/place-free-order", { body: { sessionId } }),
    onSuccess: onComplete,
  });
  return (
    <div className="flex flex-col gap-4">
      <h2 className="text-2xl">Nothing to Pay</h2>
      <p>This order is free, so we need no card.</p>
      {placing.error && <Notice tone="bad">{placing.error.message}</Notice>}
      <Button runs={placing}>Place Order</Button>
    </div>
  );
}
