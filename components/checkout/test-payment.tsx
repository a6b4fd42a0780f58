"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button, SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api, isRefusal } from "@/lib/client/api/api";
import { formatDollars } from "@/lib/domain/money/money";

export interface PaymentProps {
  sessionId: string;
  total: number;
  onComplete(): void;
}

export function TestPayment({ sessionId, total, onComplete }: PaymentProps): ReactElement {
  const payment = useMutation({
    mutationFn: () => api("POST /payments/test-pay", { body: { sessionId } }),
    onSuccess: onComplete,
    // Without a refusal it may well be paid, and the next screen asks.
    onError: (error) => isRefusal(error) || onComplete(),
  });
  return (
    <div className="flex flex-col gap-4">
      <h2 className="text-2xl">Test Checkout</h2>
      <Notice tone="warn">
        This is a test. No card is needed and no money is taken. A live shop shows its card form
        here.
      </Notice>
      {isRefusal(payment.error) && (
        <Notice tone="bad">
          <p>Payment failed. Please try again.</p>
          <p>{payment.error.message}</p>
          <SmallButton onClick={() => location.reload()}>Try Again</SmallButton>
        </Notice>
      )}
      <Button runs={payment}>Pay {formatDollars(total)} (Test)</Button>
    </div>
  );
}
