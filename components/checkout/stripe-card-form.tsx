"use client";

import { EmbeddedCheckout, EmbeddedCheckoutProvider } from "@stripe/react-stripe-js";
import { loadStripe } from "@stripe/stripe-js/pure";
import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { QueryView } from "@/components/ui/query-view";

interface StripeCardFormProps {
  publishableKey: string;
  clientSecret: string;
  onComplete(): void;
}

/** Stripe freezes its options when it mounts, so give this a new key for each session. */
export function StripeCardForm({
  publishableKey,
  clientSecret,
  onComplete,
}: StripeCardFormProps): ReactElement {
  const [options] = useState({ clientSecret, onComplete });
  const stripe = useQuery({
    queryKey: ["stripe", publishableKey],
    queryFn: () => loadStripe(publishableKey),
    staleTime: Infinity,
    structuralSharing: false,
  });

  return (
    <QueryView
      query={stripe}
      errorTitle="Payment Error"
      errorText="The card form could not be loaded."
    >
      {(client) => (
        <EmbeddedCheckoutProvider stripe={client} options={options}>
          <EmbeddedCheckout />
        </EmbeddedCheckoutProvider>
      )}
    </QueryView>
  );
}
