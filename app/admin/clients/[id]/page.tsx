import type { Metadata } from "next";
import type { ReactElement } from "react";
import { BatchScreen } from "@/components/admin/clients/batch-screen";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Client's Batch" };

export default async function ClientBatchPage({
  params,
}: PageProps<"/admin/clients/[id]">): Promise<ReactElement> {
  await requireAdmin();
  return <BatchScreen id={(await params).id} />;
}
