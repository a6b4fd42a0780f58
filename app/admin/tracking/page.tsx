import type { Metadata } from "next";
import type { ReactElement } from "react";
import { TrackingScreen } from "@/components/admin/tracking/tracking-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Tracking Analytics" };

export default async function TrackingPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Tracking Analytics">
        Where the customers who signed up in this period came from, and what they went on to do.
      </PageHeading>
      <TrackingScreen />
    </>
  );
}
