"use client";

import { ImagesIcon } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { Pager } from "@/components/ui/pager";
import { QueryView } from "@/components/ui/query-view";
import { useHistoryPage } from "@/lib/client/photo-queries";
import { useTimeout } from "@/lib/client/use-timeout";
import { HistoryCard } from "./history-card";

export function HistoryGrid(): ReactElement {
  const router = useRouter();
  const page = Math.max(1, Math.floor(Number(useSearchParams().get("page"))) || 1);
  const history = useHistoryPage(page);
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
        total === 0 ? (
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
            <ul className="grid gap-4 sm:grid-cols-2 md:grid-cols-3 lg:grid-cols-4">
              {photos.map((photo) => (
                <HistoryCard key={photo.id} photo={photo} />
              ))}
            </ul>
            <Pager
              label="Pages"
              current={page}
              total={totalPages}
              onChange={(next) => router.push(`/history?page=${next}`)}
            />
          </div>
        )
      }
    </QueryView>
  );
}
