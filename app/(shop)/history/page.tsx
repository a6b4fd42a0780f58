import type { Metadata } from "next";
import type { ReactElement } from "react";
import { HistoryGrid } from "@/components/history/history-grid";
import { PageHeading } from "@/components/ui/page-states";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Restoration History" };

export default async function HistoryPage(): Promise<ReactElement> {
  await requireUser();
  return (
    <>
      <PageHeading title="Restoration History" />
      <HistoryGrid />
    </>
  );
}
