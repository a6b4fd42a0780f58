import type { Metadata } from "next";
import type { ReactElement } from "react";
import { HistoryGrid } from "@/components/history/history-grid";
import { PageHeading } from "@/components/ui/page-states";
import { WhenReady } from "@/components/ui/when-ready";
import { requireUserOrGuest } from "@/lib/http/page-guards";
import { historyQueryOf } from "@/lib/domain/albums/history-view";
import { historySearchSchema } from "@/lib/domain/schemas/albums";
import { readPageQuery } from "@/lib/http/page-query";
import { getHistoryFilters } from "@/lib/use-cases/albums/get-history-filters";
import { getHistory } from "@/lib/use-cases/photos/get-photos";

export const metadata: Metadata = { title: "Restoration History" };

export default async function HistoryPage({
  searchParams,
}: PageProps<"/history">): Promise<ReactElement> {
  const caller = await requireUserOrGuest();
  const address = await readPageQuery(searchParams);
  const query = historyQueryOf((name) => address[name]);
  const search = historySearchSchema.safeParse(Object.fromEntries(new URLSearchParams(query))).data;
  // After a failure the browser asks again, and shows the error if it lasts.
  const page = search && (await getHistory(caller, search).catch(() => undefined));
  const filters = await getHistoryFilters(caller.id).catch(() => undefined);

  return (
    <>
      <PageHeading title="Restoration History" />
      <WhenReady>
        <HistoryGrid sent={{ query, page, filters }} />
      </WhenReady>
    </>
  );
}
