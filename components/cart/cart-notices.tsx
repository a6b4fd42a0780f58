"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api, unlessGone } from "@/lib/client/api/api";
import { CART_KEY } from "@/lib/client/cart/cart-queries";
import type { Cart } from "@/lib/domain/replies/cart";

export function CartNotices({ notices }: Pick<Cart, "notices">): ReactElement | null {
  const queryClient = useQueryClient();
  // Not a cart change, which would empty the card form.
  const dismissal = useMutation({
    mutationFn: (id: string) => api("DELETE /cart/notices/{id}", { id }).catch(unlessGone),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: CART_KEY }),
  });

  const newest = notices.at(-1);
  if (!newest) return null;
  return (
    <Notice tone="warn">
      {notices.map(({ id, message }) => (
        <p key={id} className="wrap-anywhere">
          {message}
        </p>
      ))}
      {dismissal.error && <p>{dismissal.error.message}</p>}
      <SmallButton isBusy={dismissal.isPending} onClick={() => dismissal.mutate(newest.id)}>
        Got It
      </SmallButton>
    </Notice>
  );
}
