import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { OrdersScreen } from "@/components/admin/orders/orders-screen";

export const metadata: Metadata = { title: "Orders" };

export default officePage(OrdersScreen, "Orders");
