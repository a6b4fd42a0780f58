import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AuditScreen } from "@/components/admin/audit-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Audit Log" };

export default async function AuditPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Audit Log">What admins and artists have done, newest first.</PageHeading>
      <AuditScreen />
    </>
  );
}
