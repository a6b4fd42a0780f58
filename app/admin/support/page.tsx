import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { InboxScreen } from "@/components/admin/support/inbox-screen";

export const metadata: Metadata = { title: "Support" };

export default officePage(
  InboxScreen,
  "Support",
  "Messages from the support form. Your answers go out by email.",
);
