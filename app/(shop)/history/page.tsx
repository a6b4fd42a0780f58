import type { Metadata } from "next";
import type { ReactElement } from "react";
import { HistoryGrid } from "@/components/history/history-grid";
import { PageHeading } from "@/components/ui/page-states";
import { WhenReady } from "@/components/ui/when-ready";
import { HISTORY_PAGE_SIZE } from "@/lib/domain/page-sizes";
import { historyQuerySchema } from "@/lib/domain/schemas/photos";
import { requireUserOrGuest } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { getHistory } from "@/lib/use-cases/restorations/get-restorations";

export const metadata: Metadata = { title: "Restoration History" };

export default async function HistoryPage({
  searchParams,
}: PageProps<"/history">): Promise<ReactElement> {
  const caller = await requireUserOrGuest();
  const page = historyQuerySchema.safeParse(await readPageQuery(searchParams)).data?.page ?? 1;
  // After a failure the browser asks again, and shows the error if it lasts.
  const sent = await getHistory(caller, { page, limit: HISTORY_PAGE_SIZE }).catch(() => undefined);
  return (
    <>
      <PageHeading title="Restoration History" />
      <WhenReady>
        <HistoryGrid page={page} sent={sent} />
      </WhenReady>
    </>
  );
}
