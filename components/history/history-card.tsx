"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { type ReactElement } from "react";
import { CaptionLines } from "@/components/albums/caption-lines";
import { OpenQuestion } from "@/components/artist/open-question";
import { StatusBadge } from "@/components/processing/status-badge";
import { SelectBox } from "@/components/selection/select-box";
import { LocalDate } from "@/components/ui/local-date";
import { Badge } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf, thumbnailsOf } from "@/lib/client/albums/album-pictures";
import type { Picker } from "@/lib/client/selection/use-picker";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import type { HistoryPhoto, Restoration } from "@/lib/domain/replies/photos";
import { hasUsableResult, isUnfinished } from "@/lib/domain/photos/photos";
import { photoPath } from "@/lib/domain/results/photo-path";
import { CardActions } from "./card-actions";
import { CoverBadge } from "@/components/studio/generated-badge";

function ArtistJobDetails({ photo }: { photo: Restoration }): ReactElement {
  const { status, dueAt, restorationNote } = photo;
  return (
    <>
      <OpenQuestion photo={photo} />
      {isUnfinished(status) && !photo.isAwaitingAnswer && (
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
  picker,
}: {
  photo: HistoryPhoto;
  isEager: boolean;
  /** Given while she is selecting. */
  picker?: Picker;
}): ReactElement {
  const { id, status, aiPhoto } = photo;
  const name = nameOf(photo);

  return (
    <li
      aria-label={name}
      className={clsx(
        "card has-checked:border-brand has-checked:bg-brand-soft flex min-w-0 flex-col gap-2 p-3 sm:p-3",
        // A card far down the page is not laid out, nor its picture fetched, until it is near.
        !isEager && "[contain-intrinsic-height:auto_28rem] [content-visibility:auto]",
      )}
    >
      <div className="relative">
        {picker && <SelectBox picker={picker} id={id} name={name} coversPicture />}
        {/* For fingers. The keyboard and screen readers have the links below. */}
        <Link
          href={hasUsableResult(photo) ? photoPath(id) : `/processing/${id}`}
          prefetch={false}
          aria-hidden
          tabIndex={-1}
        >
          <Thumbnail
            sources={thumbnailsOf(photo)}
            alt=""
            isEager={isEager}
            className="aspect-4/3"
          />
        </Link>
      </div>
      <div>
        <h2
          dir="auto"
          className="line-clamp-2 text-lg wrap-anywhere"
          title={photo.originalFileName}
        >
          {name}
        </h2>
        <CoverBadge photo={photo} />
        <CaptionLines caption={photo.caption} />
      </div>
      <p className="text-muted flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
        <StatusBadge photo={photo} />
        {photo.isPaid && <Badge tone="good">Paid</Badge>}
        {status !== "completed" && (
          <TextLink href={`/processing/${id}`}>
            {status === "error" ? "See why" : "See progress"}
          </TextLink>
        )}
        <span>
          {MODE_PLANS[photo.mode].name} · <LocalDate at={photo.createdAt} />
        </span>
      </p>
      {photo.mode === "human" && <ArtistJobDetails photo={photo} />}
      {aiPhoto && (
        <TextLink href={photoPath(aiPhoto.id)} className="self-start py-1 text-sm">
          See the AI version{aiPhoto.isPaid && ", which you have bought"}
        </TextLink>
      )}
      <CardActions photo={photo} />
    </li>
  );
}
