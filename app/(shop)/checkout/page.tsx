import type { Metadata } from "next";
import type { ReactElement } from "react";
import { CheckoutScreen } from "@/components/checkout/checkout-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Checkout" };

export default async function CheckoutPage(): Promise<ReactElement> {
  await requireUser();
  return (
    <>
      <PageHeading title="Checkout" />
      <CheckoutScreen />
    </>
  );
}
