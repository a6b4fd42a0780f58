import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { ShopScreen } from "@/components/admin/shop/shop-screen";

export const metadata: Metadata = { title: "Your Shop" };

export default function AdminShopPage(): ReactElement {
  return (
    <OfficePage
      title="Your Shop"
      intro="What visitors see, and what is still to do before you open."
    >
      <ShopScreen />
    </OfficePage>
  );
}
