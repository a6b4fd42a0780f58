"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { TicketIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, SmallButton } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import { CART_KEY, useCart } from "@/lib/client/cart/cart-queries";
import { CHECKOUT_KEY } from "@/lib/client/cart/order-queries";

export function CouponForm(): ReactElement | null {
  const queryClient = useQueryClient();
  const cart = useCart().data;
  const [code, setCode] = useState<string | null>(null);
  // Not a cart change, during which the checkout hides this form and with it the refusal.
  const change = useMutation({
    async mutationFn(entered: string | null) {
      if (entered === null) await api("DELETE /cart/coupon");
      else await api("PUT /cart/coupon", { body: { code: entered } });
      await Promise.all(
        [CART_KEY, CHECKOUT_KEY].map((queryKey) => queryClient.invalidateQueries({ queryKey })),
      );
      setCode(null);
    },
  });

  if (!cart) return null;
  if (cart.coupon) {
    const { code: entered, description, problem } = cart.coupon;
    const isUnused = problem !== null || cart.couponAmount === 0;
    return (
      <Notice tone={isUnused ? "warn" : "good"}>
        <p>
          {problem ?? `Coupon ${entered}: ${description}.`}{" "}
          {isUnused && "It takes nothing off this order."}
        </p>
        {change.error && <p>{change.error.message}</p>}
        <SmallButton isBusy={change.isPending} onClick={() => change.mutate(null)}>
          Remove Coupon
        </SmallButton>
      </Notice>
    );
  }
  if (code === null)
    return (
      <SmallButton variant="quiet" className="shrink-0" onClick={() => setCode("")}>
        <TicketIcon /> I Have a Coupon
      </SmallButton>
    );

  return (
    <form
      className="flex items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!change.isPending) change.mutate(code);
      }}
    >
      <TextField
        label="Coupon code"
        autoFocus
        autoCapitalize="characters"
        autoComplete="off"
        className="grow"
        error={change.error?.message}
        value={code}
        onChange={(event) => setCode(event.target.value)}
      />
      <Button type="submit" variant="secondary" className="mt-8" isBusy={change.isPending}>
        Apply
      </Button>
    </form>
  );
}
