import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { AuditScreen } from "@/components/admin/audit-screen";

export const metadata: Metadata = { title: "Audit Log" };

export default officePage(
  AuditScreen,
  "Audit Log",
  "What admins and artists have done, newest first.",
);
