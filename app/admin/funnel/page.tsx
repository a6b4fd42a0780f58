import type { Metadata } from "next";
import type { ReactElement } from "react";
import { FunnelScreen } from "@/components/admin/tracking/funnel-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Why People Leave" };

export default async function AdminFunnelPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Why People Leave">
        How far the people who arrived in this period went, and what they said about their previews.
      </PageHeading>
      <FunnelScreen />
    </>
  );
}
