import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DashboardScreen } from "@/components/admin/dashboard/dashboard-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Admin Dashboard" };

export default async function DashboardPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Admin Dashboard">
        Revenue is net of refunds. Days and months are counted in UTC.
      </PageHeading>
      <DashboardScreen />
    </>
  );
}
