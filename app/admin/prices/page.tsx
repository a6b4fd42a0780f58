import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { PricesScreen } from "@/components/admin/money/prices-screen";

export const metadata: Metadata = { title: "Prices" };

export default function PricesPage(): ReactElement {
  return (
    <OfficePage
      title="Prices"
      intro="In US dollars. A change applies at once, also to open checkouts. Past orders keep their prices."
    >
      <PricesScreen />
    </OfficePage>
  );
}
