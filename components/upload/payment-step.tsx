"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { ArrowLeftIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { CheckoutPanel, successPathFor } from "@/components/checkout/checkout-panel";
import { Button } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api/api";
import { addPhotosToCart, CART_KEY, isForSale } from "@/lib/client/cart/cart-queries";
import { confirmSession } from "@/lib/client/cart/order-queries";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { useTimeout } from "@/lib/client/ui/use-timeout";

interface PaymentStepProps {
  id: string;
  /** "none" when the cart has been filled already. Otherwise the whole batch goes in. */
  add: string | null;
  /** Must make `add` "none" for good, or a reload would bring back a photo that was taken out. */
  onAdded(): void;
  onPaid(): void;
  onBack(): void;
}

/** Puts the batch into the cart, takes payment for the whole cart, and returns to the preview. */
export function PaymentStep({ id, add, onAdded, onPaid, onBack }: PaymentStepProps): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();

  const filling = useQuery({
    queryKey: ["fill-cart", id],
    async queryFn() {
      if (add === "none") return true;
      const batch = await api("GET /photos/batch/{id}", { id });
      await addPhotosToCart(batch.filter(isForSale));
      await queryClient.invalidateQueries({ queryKey: CART_KEY });
      return true;
    },
    // Once only, or a photo that the customer takes out of the cart would come back.
    staleTime: Infinity,
    gcTime: 0,
  });
  useTimeout(onAdded, filling.isSuccess && add !== "none" ? 0 : null);

  async function onComplete(sessionId: string): Promise<void> {
    const order = await confirmSession(sessionId).catch(() => null);
    if (!order?.paidAt) return router.replace(successPathFor(sessionId));

    await queryClient.invalidateQueries({ queryKey: PHOTOS_KEY, refetchType: "all" });
    onPaid();
    await queryClient.invalidateQueries({ queryKey: CART_KEY });
  }

  return (
    <>
      <Button variant="quiet" className="mb-2 -ml-3 px-3" onClick={onBack}>
        <ArrowLeftIcon /> Back to Preview
      </Button>
      <PageHeading title="Payment">
        One payment unlocks every version of a photo, at full quality and without the watermark.
      </PageHeading>
      <QueryView query={filling} errorTitle="Payment Error" errorText="Failed to add to cart">
        {() => <CheckoutPanel onEmpty={onBack} onComplete={onComplete} />}
      </QueryView>
    </>
  );
}
