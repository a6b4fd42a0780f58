import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OrderScreen } from "@/components/admin/orders/order-screen";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Order" };

export default async function AdminOrderPage({
  params,
}: PageProps<"/admin/orders/[id]">): Promise<ReactElement> {
  await requireAdmin();
  return <OrderScreen id={(await params).id} />;
}
