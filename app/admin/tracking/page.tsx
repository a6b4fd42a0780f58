import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { TrackingScreen } from "@/components/admin/tracking/tracking-screen";

export const metadata: Metadata = { title: "Tracking Analytics" };

export default officePage(
  TrackingScreen,
  "Tracking Analytics",
  "Where the customers who signed up in this period came from, and what they went on to do.",
);
