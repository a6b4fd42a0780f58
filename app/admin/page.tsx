import type { Metadata } from "next";
import { DashboardScreen } from "@/components/admin/dashboard/dashboard-screen";
import { officePage } from "./office-page";

export const metadata: Metadata = { title: "Admin Dashboard" };

export default officePage(
  DashboardScreen,
  "Admin Dashboard",
  "Revenue is net of refunds. Days and months are counted in UTC.",
);
