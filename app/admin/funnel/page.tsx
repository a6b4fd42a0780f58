import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { FunnelScreen } from "@/components/admin/tracking/funnel-screen";

export const metadata: Metadata = { title: "Why People Leave" };

export default officePage(
  FunnelScreen,
  "Why People Leave",
  "How far the people who arrived in this period went, and what they said about their previews.",
);
