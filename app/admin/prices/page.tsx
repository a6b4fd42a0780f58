import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { PricesScreen } from "@/components/admin/money/prices-screen";

export const metadata: Metadata = { title: "Prices" };

export default officePage(
  PricesScreen,
  "Prices",
  "In US dollars. A change applies at once, also to open checkouts. Past orders keep their prices.",
);
