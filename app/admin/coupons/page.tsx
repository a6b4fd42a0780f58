import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { CouponsScreen } from "@/components/admin/money/coupons-screen";

export const metadata: Metadata = { title: "Coupons" };

export default officePage(
  CouponsScreen,
  "Coupons",
  "A coupon comes off what is left after the batch discount and any credit, and never off postage.",
);
