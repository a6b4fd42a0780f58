import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { FunnelScreen } from "@/components/admin/tracking/funnel-screen";

export const metadata: Metadata = { title: "Why People Leave" };

export default function AdminFunnelPage(): ReactElement {
  return (
    <OfficePage
      title="Why People Leave"
      intro="How far the people who arrived in this period went, and what they said about their previews."
    >
      <FunnelScreen />
    </OfficePage>
  );
}
