import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { ShopScreen } from "@/components/admin/shop/shop-screen";

export const metadata: Metadata = { title: "Your Shop" };

export default officePage(
  ShopScreen,
  "Your Shop",
  "What visitors see, and what is still to do before you open.",
);
