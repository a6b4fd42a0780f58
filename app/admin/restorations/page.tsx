import type { Metadata } from "next";
import type { ReactElement } from "react";
import { RestorationsScreen } from "@/components/admin/restorations/restorations-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Restoration Management" };

export default async function RestorationsPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Restoration Management" />
      <RestorationsScreen />
    </>
  );
}
