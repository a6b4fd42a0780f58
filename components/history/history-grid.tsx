"use client";

import { useIsMutating } from "@tanstack/react-query";
import { ImagesIcon, SearchIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { StartLink } from "@/components/layout/start-link";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { QueryView } from "@/components/ui/query-view";
import { TextLink } from "@/components/ui/text-link";
import { UPLOAD_KEY, useHistoryPage } from "@/lib/client/photos/photo-queries";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { HISTORY_FILTERS, historyQueryOf } from "@/lib/domain/albums/history-view";
import { countOf } from "@/lib/domain/plural";
import type { HistoryFilters } from "@/lib/domain/replies/albums";
import type { HistoryPage } from "@/lib/domain/replies/photos";
import { HistoryCard } from "./history-card";
import { HistorySearchBar } from "./history-search";
import { PageJump } from "./page-jump";

/** The cards that a phone shows without scrolling. */
const FIRST_CARDS = 2;

interface HistoryGridProps {
  /** What the server found, and for which query. */
  sent: { query: string; page?: HistoryPage; filters?: HistoryFilters };
}

export function HistoryGrid({ sent }: HistoryGridProps): ReactElement {
  const router = useRouter();
  const filters = useUrlFilters();
  const query = historyQueryOf(filters.get);
  const history = useHistoryPage(query, query === sent.query ? sent.page : undefined);
  const isSending = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;
  const isFiltered = HISTORY_FILTERS.some(filters.get);

  function addressOf(page: number): string {
    const address = new URLSearchParams(filters.query);
    address.set("page", String(page));
    return `/history?${address}`;
  }
  const goTo = (page: number): void => router.push(addressOf(page));
  const lastPage = Math.max(1, history.data?.totalPages ?? 1);
  const isPastTheEnd = !history.isPlaceholderData && (history.data?.page ?? 1) > lastPage;
  // Deleting the last card of the last page leaves that page empty.
  useTimeout(() => router.replace(addressOf(lastPage)), isPastTheEnd ? 0 : null);

  if (history.data?.total === 0 && !history.isPlaceholderData && !isFiltered && !isSending) {
    return (
      <MessageView
        isSection
        icon={<ImagesIcon />}
        title="No Restorations Yet"
        actions={<StartLink>Upload a Photo</StartLink>}
      >
        The photos you restore will be kept here.
      </MessageView>
    );
  }

  return (
    <div className="space-y-5">
      <HistorySearchBar sent={sent.filters} />
      {isFiltered && (
        <div className="flex items-center gap-3">
          <p role="status" className="font-semibold">
            {history.data &&
              (history.isPlaceholderData
                ? "Searching..."
                : `${countOf(history.data.total, "photo")} found`)}
          </p>
          <SmallButton onClick={filters.clear}>Show All Photos</SmallButton>
        </div>
      )}
      {isSending && (
        <Notice>
          <p>
            Your photos are still being sent, so please keep this tab open.{" "}
            <TextLink href="/?step=mode">See the upload</TextLink>
          </p>
        </Notice>
      )}
      <QueryView
        query={history}
        errorTitle="Error Loading History"
        errorText="Failed to load history"
      >
        {({ data: photos, page, total, totalPages }) => (
          <>
            {total === 0 && isFiltered && (
              <MessageView isSection icon={<SearchIcon />} title="No Photo Matches">
                We look in titles, people, places, dates, stories and file names. Try fewer words.
              </MessageView>
            )}
            <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
              {photos.map((photo, index) => (
                <HistoryCard key={photo.id} photo={photo} isEager={index < FIRST_CARDS} />
              ))}
            </ul>
            <Pager label="Pages" current={page} total={totalPages} onChange={goTo} />
            {totalPages > 3 && <PageJump total={totalPages} onGo={goTo} />}
          </>
        )}
      </QueryView>
    </div>
  );
}
