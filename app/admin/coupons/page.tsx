import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { CouponsScreen } from "@/components/admin/money/coupons-screen";

export const metadata: Metadata = { title: "Coupons" };

export default function CouponsPage(): ReactElement {
  return (
    <OfficePage
      title="Coupons"
      intro="A coupon comes off what is left after the batch discount and any credit, and never off postage."
    >
      <CouponsScreen />
    </OfficePage>
  );
}
