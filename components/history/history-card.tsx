"use client";

import { useQueryClient } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Trash2Icon } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useState } from "react";
import { StatusBadge } from "@/components/processing/status-badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { LocalDate } from "@/components/ui/local-date";
import { Badge } from "@/components/ui/notice";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { Thumbnail } from "@/components/ui/thumbnail";
import { api, hasCode } from "@/lib/client/api";
import { PHOTOS_KEY } from "@/lib/client/photo-queries";
import { coverUrls } from "@/lib/client/picture-urls";
import { declineReasonOf } from "@/lib/domain/artist-jobs";
import { MODE_PLANS } from "@/lib/domain/pricing";
import type { Restoration } from "@/lib/domain/replies/photos";
import { hasUsableResult, isUnfinished, type RestorationStatus } from "@/lib/domain/restorations";

const ConfirmModal = dialogOnDemand(
  async () => (await import("@/components/ui/confirm-modal")).ConfirmModal,
);

const WAITING_LABELS: Partial<Record<RestorationStatus, string>> = {
  uploaded: "Pending",
  processing: "Processing...",
  error: "Error",
};

function ArtistJobDetails({ photo }: { photo: Restoration }): ReactElement {
  const { status, dueAt, restorationNote } = photo;
  return (
    <>
      {isUnfinished(status) && (
        <p className="text-sm font-semibold">
          {dueAt ? (
            <>
              Proof due by <LocalDate at={dueAt} />
            </>
          ) : (
            "Starts once you have confirmed your email address"
          )}
        </p>
      )}
      {restorationNote && (
        <p className="text-muted text-sm wrap-anywhere whitespace-pre-line">
          Your note: {restorationNote}
        </p>
      )}
    </>
  );
}

export function HistoryCard({
  photo,
  isEager,
}: {
  photo: Restoration;
  isEager: boolean;
}): ReactElement {
  const queryClient = useQueryClient();
  const [isDeleting, setIsDeleting] = useState(false);
  const { id, status, originalFileName } = photo;
  const isViewable = hasUsableResult(photo);
  const isDeclined = declineReasonOf(photo) !== null;

  async function deletePhoto(): Promise<void> {
    await api("DELETE /photos/restore/{id}", { id }).catch((error: unknown) => {
      // It is gone already, after a lost reply or from another device.
      if (!hasCode(error, "not_found")) throw error;
    });
    queryClient.removeQueries({ queryKey: [...PHOTOS_KEY, "batch"] });
    await queryClient.invalidateQueries();
  }

  return (
    <li
      aria-label={originalFileName}
      className={clsx(
        "card flex min-w-0 flex-col gap-2 p-3 sm:p-3",
        // A card far down the page is not laid out, nor its picture fetched, until it is near.
        !isEager && "[contain-intrinsic-height:auto_21rem] [content-visibility:auto]",
      )}
    >
      {/* For fingers. The keyboard and screen readers have the links below. */}
      <Link
        href={`/${isViewable ? "results" : "processing"}/${id}`}
        prefetch={false}
        aria-hidden
        tabIndex={-1}
      >
        <Thumbnail sources={coverUrls(photo)} alt="" isEager={isEager} className="aspect-4/3" />
      </Link>
      <h2 className="truncate font-sans text-base" title={originalFileName}>
        {originalFileName}
      </h2>
      <p className="text-muted -mt-2 text-sm">
        {MODE_PLANS[photo.mode].name} · <LocalDate at={photo.createdAt} />
      </p>
      <p className="flex flex-wrap items-center gap-2">
        <StatusBadge status={status} isDeclined={isDeclined} />
        {photo.isPaid && <Badge tone="good">Paid</Badge>}
        {status !== "completed" && (
          <Link href={`/processing/${id}`} className="link text-sm">
            {status === "error" ? "See why" : "See progress"}
          </Link>
        )}
      </p>
      {photo.mode === "human" && <ArtistJobDetails photo={photo} />}
      <div className="mt-auto grid grid-cols-2 gap-2">
        {isViewable ? (
          <ButtonLink href={`/results/${id}`} prefetch={false} size="small">
            View
          </ButtonLink>
        ) : (
          <Button size="small" disabled>
            {isDeclined ? "Declined" : WAITING_LABELS[status]}
          </Button>
        )}
        <Button
          variant="secondary"
          size="small"
          disabled={status === "processing"}
          onClick={() => setIsDeleting(true)}
        >
          <Trash2Icon /> Delete
        </Button>
      </div>

      {isDeleting && (
        <ConfirmModal
          title="Delete Restoration"
          confirmLabel="Delete"
          onConfirm={deletePhoto}
          onClose={() => setIsDeleting(false)}
        >
          {`This removes "${originalFileName}" and every restored version of it for good.`}
          {photo.isPaid && " You have paid for it, so download it first if you want to keep it."}
        </ConfirmModal>
      )}
    </li>
  );
}
