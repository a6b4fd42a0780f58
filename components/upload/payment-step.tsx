"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { ArrowLeftIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { CheckoutPanel, successPathFor } from "@/components/checkout/checkout-panel";
import { Button } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api";
import { addPhotosToCart, CART_KEY, isForSale } from "@/lib/client/cart-queries";
import { confirmSession } from "@/lib/client/order-queries";
import { PHOTOS_KEY } from "@/lib/client/photo-queries";
import type { Restoration } from "@/lib/domain/restorations";

interface PaymentStepProps {
  id: string;
  onPaid(): void;
  onBack(): void;
}

/** Puts the batch into the cart, takes payment for the whole cart, and returns to the preview. */
export function PaymentStep({ id, onPaid, onBack }: PaymentStepProps): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();

  const filling = useQuery({
    queryKey: ["fill-cart", id],
    async queryFn() {
      const batch = await api<Restoration[]>("GET", `/photos/batch/${encodeURIComponent(id)}`);
      await addPhotosToCart(batch.filter(isForSale));
      await queryClient.invalidateQueries({ queryKey: CART_KEY });
      return true;
    },
    // Once only, or a photo that the customer takes out of the cart would come back.
    staleTime: Infinity,
    gcTime: 0,
  });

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
