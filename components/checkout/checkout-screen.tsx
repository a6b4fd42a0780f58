"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter, useSearchParams } from "next/navigation";
import { type ReactElement, useState } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { dropParameter, PHOTOS_PARAMETER } from "@/lib/client/account/way-on";
import { addPhotosToCart } from "@/lib/client/cart/cart-queries";
import { CheckoutPanel, successPathFor } from "./checkout-panel";

/** A guest has no cart, so the photos that she ticked before signing in enter it here. */
function AfterFillingCart({
  ids,
  children,
}: {
  ids: string;
  children: ReactElement;
}): ReactElement {
  const filling = useQuery({
    queryKey: ["ticked-as-guest", ids],
    async queryFn() {
      await addPhotosToCart(ids.split(",").map((id) => ({ id })));
      dropParameter(PHOTOS_PARAMETER);
      return ids;
    },
    staleTime: "static",
  });
  return (
    <QueryView
      query={filling}
      errorTitle="We Could Not Put Your Photos in the Cart"
      wayOut={<ButtonAnchor href="/history">Go to My Photos</ButtonAnchor>}
    >
      {() => children}
    </QueryView>
  );
}

export function CheckoutScreen(): ReactElement {
  const router = useRouter();
  const [tickedIds] = useState(useSearchParams().get(PHOTOS_PARAMETER));
  const panel = (
    <CheckoutPanel
      onEmpty={() => router.replace("/")}
      onComplete={(sessionId) => router.replace(successPathFor(sessionId))}
    />
  );
  return tickedIds ? <AfterFillingCart ids={tickedIds}>{panel}</AfterFillingCart> : panel;
}
