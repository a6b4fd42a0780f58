import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OrdersScreen } from "@/components/admin/orders/orders-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Orders" };

export default async function OrdersPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Orders" />
      <OrdersScreen />
    </>
  );
}
