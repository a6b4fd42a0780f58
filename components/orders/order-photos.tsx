"use client";

import { clsx } from "clsx";
import { FolderDownIcon } from "lucide-react";
import { type ReactElement } from "react";
import { OptionActions } from "@/components/results/option-actions";
import { optionNamesOf } from "@/components/results/option-names";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { ButtonAnchor } from "@/components/ui/button";
import { QueryView } from "@/components/ui/query-view";
import { Segmented } from "@/components/ui/segmented";
import { TextLink } from "@/components/ui/text-link";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { apiUrl } from "@/lib/client/api/api";
import { usePhoto } from "@/lib/client/photos/photo-queries";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { useChosenOption } from "@/lib/client/studio/studio-queries";
import type { Order } from "@/lib/domain/replies/orders";
import type { Restoration } from "@/lib/domain/replies/photos";
import { photoPath } from "@/lib/domain/results/photo-path";
import { SavePhotoButton } from "./save-photo-button";

interface BoughtPhotoProps {
  /** The order's only photo is shown large, and its file is fetched ahead of the tap. */
  isAlone: boolean;
  isJustPaid: boolean;
}

function PhotoToSave(props: BoughtPhotoProps & { photo: Restoration }): ReactElement {
  const { photo, isAlone, isJustPaid } = props;
  const [option, choose] = useChosenOption(photo, true);
  return (
    <div className="grid items-center gap-3 sm:grid-cols-2 sm:gap-5">
      <Thumbnail
        sources={[resultUrl(photo, option, { size: isAlone ? "web" : "thumb" })]}
        alt={nameOf(photo)}
        isEager={isAlone}
        className={clsx("aspect-auto w-full", isAlone ? "h-[38dvh] min-h-48 sm:h-[50dvh]" : "h-48")}
      />
      <div className="flex min-w-0 flex-col gap-3">
        <SavePhotoButton
          photo={photo}
          option={option}
          isEager={isAlone && isJustPaid && photo.isPaid}
        />
        <div className="flex flex-wrap items-center justify-center gap-2">
          <TextLink href={photoPath(photo.id)} className="max-w-full truncate">
            {nameOf(photo)}
          </TextLink>
          <GeneratedBadge picture={photo.resultSizes[option]} />
        </div>
        <details>
          <summary className="py-2 text-center font-semibold">Prints and other versions</summary>
          <div className="flex flex-col gap-3 pt-1">
            {photo.mode === "ai" && (
              <Segmented
                label="Version"
                className="flex-wrap"
                choices={optionNamesOf(photo)}
                value={option}
                onChange={choose}
              />
            )}
            <OptionActions photo={photo} option={option} />
          </div>
        </details>
      </div>
    </div>
  );
}

function BoughtPhoto({ id, ...props }: BoughtPhotoProps & { id: string }): ReactElement {
  return (
    <li className="card p-3 sm:p-3">
      <QueryView query={usePhoto(id)} errorTitle="Failed to load results">
        {(photo) => <PhotoToSave {...props} photo={photo} />}
      </QueryView>
    </li>
  );
}

function boughtPhotoIds({ lines, paidAt, status }: Order): string[] {
  if (!paidAt || status === "dispute_lost") return [];
  return lines.flatMap(
    (line) => (line.kind === "restoration" && !line.isRefunded && line.restorationId) || [],
  );
}

export function OrderZipButton({ order }: { order: Order }): ReactElement | null {
  if (boughtPhotoIds(order).length === 0) return null;
  return (
    <ButtonAnchor
      href={apiUrl("GET /orders/{id}/zip", { id: order.id })}
      download
      variant="secondary"
      size="small"
    >
      <FolderDownIcon /> Download All (ZIP)
    </ButtonAnchor>
  );
}

/** Downloads and prints for the photos that an order unlocked. */
export function OrderPhotos({
  order,
  isJustPaid = false,
}: {
  order: Order;
  isJustPaid?: boolean;
}): ReactElement | null {
  const ids = boughtPhotoIds(order);
  if (ids.length === 0) return null;
  const isAlone = ids.length === 1;
  return (
    <section aria-label="Your photos" className="space-y-3 print:hidden">
      {!isAlone && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-2xl">Your photos</h2>
          <OrderZipButton order={order} />
        </div>
      )}
      <ul className="space-y-3">
        {ids.map((id) => (
          <BoughtPhoto key={id} id={id} isAlone={isAlone} isJustPaid={isJustPaid} />
        ))}
      </ul>
    </section>
  );
}
