import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { AuditScreen } from "@/components/admin/audit-screen";

export const metadata: Metadata = { title: "Audit Log" };

export default function AuditPage(): ReactElement {
  return (
    <OfficePage title="Audit Log" intro="What admins and artists have done, newest first.">
      <AuditScreen />
    </OfficePage>
  );
}
