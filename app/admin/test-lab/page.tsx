import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { TestLab } from "@/components/admin/test-lab";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";
import { getShopInfo } from "@/lib/use-cases/shop/get-shop-info";

export const metadata: Metadata = { title: "Test Lab" };

export default async function TestLabPage(): Promise<ReactElement> {
  await requireAdmin();
  if (!(await getShopInfo()).hasTestLab) notFound();
  return (
    <>
      <PageHeading title="Test Lab">
        This stands in for the print lab in local mode. Move each order along as the lab would.
      </PageHeading>
      <TestLab />
    </>
  );
}
