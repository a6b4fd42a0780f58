import type { Metadata } from "next";
import type { ReactElement } from "react";
import { InboxScreen } from "@/components/admin/support/inbox-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Support" };

export default async function AdminInboxPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Support">
        Messages from the support form. Your answers go out by email.
      </PageHeading>
      <InboxScreen />
    </>
  );
}
