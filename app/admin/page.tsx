import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DashboardScreen } from "@/components/admin/dashboard/dashboard-screen";
import { OfficePage } from "./office-page";

export const metadata: Metadata = { title: "Admin Dashboard" };

export default function DashboardPage(): ReactElement {
  return (
    <OfficePage
      title="Admin Dashboard"
      intro="Revenue is net of refunds. Days and months are counted in UTC."
    >
      <DashboardScreen />
    </OfficePage>
  );
}
