"use client";

import { useIsMutating } from "@tanstack/react-query";
import { ImagesIcon } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { QueryView } from "@/components/ui/query-view";
import { UPLOAD_KEY, useHistoryPage } from "@/lib/client/photo-queries";
import { useTimeout } from "@/lib/client/use-timeout";
import type { HistoryPage } from "@/lib/domain/replies/photos";
import { HistoryCard } from "./history-card";
import { PageJump } from "./page-jump";

/** The cards that a phone shows without scrolling. */
const FIRST_CARDS = 2;

export function HistoryGrid({ page, sent }: { page: number; sent?: HistoryPage }): ReactElement {
  const router = useRouter();
  const history = useHistoryPage(page, sent);
  const isSending = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;
  const goTo = (next: number): void => router.push(`/history?page=${next}`);
  const lastPage = Math.max(1, history.data?.totalPages ?? page);
  // Deleting the last card of the last page leaves that page empty.
  useTimeout(() => router.replace(`/history?page=${lastPage}`), page > lastPage ? 0 : null);

  return (
    <QueryView
      query={history}
      errorTitle="Error Loading History"
      errorText="Failed to load history"
    >
      {({ data: photos, total, totalPages }) =>
        total === 0 && !isSending ? (
          <MessageView
            isSection
            icon={<ImagesIcon />}
            title="No Restorations Yet"
            actions={<ButtonLink href="/">Upload a Photo</ButtonLink>}
          >
            The photos you restore will be kept here.
          </MessageView>
        ) : (
          <div className="space-y-6">
            {isSending && (
              <Notice>
                <p>
                  Your photos are still being sent, so please keep this tab open.{" "}
                  <Link href="/?step=mode" className="link">
                    See the upload
                  </Link>
                </p>
              </Notice>
            )}
            <ul className="grid gap-4 sm:grid-cols-2 md:grid-cols-3 lg:grid-cols-4">
              {photos.map((photo, index) => (
                <HistoryCard key={photo.id} photo={photo} isEager={index < FIRST_CARDS} />
              ))}
            </ul>
            <Pager label="Pages" current={page} total={totalPages} onChange={goTo} />
            {totalPages > 3 && <PageJump total={totalPages} onGo={goTo} />}
          </div>
        )
      }
    </QueryView>
  );
}
