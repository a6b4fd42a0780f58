import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ShopScreen } from "@/components/admin/shop/shop-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Your Shop" };

export default async function AdminShopPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Your Shop">
        What visitors see, and what is still to do before you open.
      </PageHeading>
      <ShopScreen />
    </>
  );
}
