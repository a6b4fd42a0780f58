import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { OrdersScreen } from "@/components/admin/orders/orders-screen";

export const metadata: Metadata = { title: "Orders" };

export default function OrdersPage(): ReactElement {
  return (
    <OfficePage title="Orders">
      <OrdersScreen />
    </OfficePage>
  );
}
