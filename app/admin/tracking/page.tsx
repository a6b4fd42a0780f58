import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { TrackingScreen } from "@/components/admin/tracking/tracking-screen";

export const metadata: Metadata = { title: "Tracking Analytics" };

export default function TrackingPage(): ReactElement {
  return (
    <OfficePage
      title="Tracking Analytics"
      intro="Where the customers who signed up in this period came from, and what they went on to do."
    >
      <TrackingScreen />
    </OfficePage>
  );
}
