import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OrderList } from "@/components/orders/order-list";
import { PageHeading } from "@/components/ui/page-states";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Your Orders" };

export default async function OrdersPage(): Promise<ReactElement> {
  await requireUser();
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title="Your Orders" />
      <OrderList />
    </div>
  );
}
