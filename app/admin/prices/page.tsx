import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PricesScreen } from "@/components/admin/money/prices-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Prices" };

export default async function PricesPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Prices">
        In US dollars. A change applies at once, also to open checkouts. Past orders keep their
        prices.
      </PageHeading>
      <PricesScreen />
    </>
  );
}
