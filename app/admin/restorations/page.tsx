import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { RestorationsScreen } from "@/components/admin/restorations/restorations-screen";

export const metadata: Metadata = { title: "Restoration Management" };

export default function RestorationsPage(): ReactElement {
  return (
    <OfficePage title="Restoration Management">
      <RestorationsScreen />
    </OfficePage>
  );
}
