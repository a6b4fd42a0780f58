import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { InboxScreen } from "@/components/admin/support/inbox-screen";

export const metadata: Metadata = { title: "Support" };

export default function AdminInboxPage(): ReactElement {
  return (
    <OfficePage
      title="Support"
      intro="Messages from the support form. Your answers go out by email."
    >
      <InboxScreen />
    </OfficePage>
  );
}
