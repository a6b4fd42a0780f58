"use client";

import { useIsMutating } from "@tanstack/react-query";
import { ImagesIcon, SearchIcon, SquareCheckIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { StartLink } from "@/components/layout/start-link";
import { SelectAll } from "@/components/selection/select-box";
import { usePhotoActions } from "@/components/selection/use-photo-actions";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { QueryView } from "@/components/ui/query-view";
import { TextLink } from "@/components/ui/text-link";
import { UPLOAD_KEY, useHistoryPage } from "@/lib/client/photos/photo-queries";
import { useHistorySelection } from "@/lib/client/selection/use-history-selection";
import { usePicker } from "@/lib/client/selection/use-picker";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { HISTORY_FILTERS, historyQueryOf } from "@/lib/domain/albums/history-view";
import { idsOf } from "@/lib/domain/lists";
import { countOf } from "@/lib/domain/plural";
import type { HistoryFilters } from "@/lib/domain/replies/albums";
import type { HistoryPage } from "@/lib/domain/replies/photos";
import { HistoryBar } from "./history-bar";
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

  const onPage = history.data?.data ?? [];
  const selection = useHistorySelection(onPage);
  const picker = usePicker(selection, idsOf(onPage));
  const [act, dialog] = usePhotoActions({ selection, selected: selection.photos ?? [] });
  const [isSelecting, setIsSelecting] = useState(false);
  // A selection that outlived a reload opens the mode, which then stays when she clears it.
  if (!isSelecting && selection.ids.length > 0) setIsSelecting(true);

  function toggleSelecting(): void {
    selection.change(selection.ids, false);
    setIsSelecting(!isSelecting);
  }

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
    <div className="flex flex-col gap-5">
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
      {(onPage.length > 1 || isSelecting) && (
        <div className="-mt-2 mb-2 flex flex-wrap items-center gap-x-4">
          <SmallButton isToggle onClick={toggleSelecting}>
            {!isSelecting && <SquareCheckIcon />} {isSelecting ? "Done" : "Select Photos"}
          </SmallButton>
          {isSelecting && (
            <SelectAll selection={selection} ids={idsOf(onPage)} where="on this page" isSpeltOut />
          )}
        </div>
      )}
      {isSelecting && <HistoryBar selection={selection} onMore={() => act("menu")} />}
      {dialog}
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
                <HistoryCard
                  key={photo.id}
                  photo={photo}
                  isEager={index < FIRST_CARDS}
                  picker={isSelecting ? picker : undefined}
                />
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
