import type { Metadata } from "next";
import type { ReactElement } from "react";
import { RequestScreen } from "@/components/admin/support/request-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Support Request" };

export default async function SupportRequestPage({
  params,
}: PageProps<"/admin/support/[id]">): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Support Request" />
      <RequestScreen id={(await params).id} />
    </>
  );
}
