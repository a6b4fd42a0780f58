import type { Metadata } from "next";
import type { ReactElement } from "react";
import { CouponsScreen } from "@/components/admin/money/coupons-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Coupons" };

export default async function CouponsPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Coupons">
        A coupon comes off what is left after the batch discount and any credit, and never off
        postage.
      </PageHeading>
      <CouponsScreen />
    </>
  );
}
