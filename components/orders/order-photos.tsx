"use client";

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
import { apiUrl } from "@/lib/client/api/api";
import { usePhoto } from "@/lib/client/photos/photo-queries";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { useChosenOption } from "@/lib/client/studio/studio-queries";
import type { Order } from "@/lib/domain/replies/orders";
import type { Restoration } from "@/lib/domain/replies/photos";

function OptionsOf({ photo }: { photo: Restoration }): ReactElement {
  const [option, choose] = useChosenOption(photo, true);
  return (
    <div className="flex flex-col gap-4 sm:flex-row">
      <Thumbnail
        sources={[resultUrl(photo, option, { size: "thumb" })]}
        alt=""
        className="aspect-4/3 sm:aspect-square sm:w-40"
      />
      <div className="flex min-w-0 flex-col items-start gap-2">
        <TextLink href={`/results/${photo.id}`} className="max-w-full truncate">
          {photo.originalFileName}
        </TextLink>
        {photo.mode === "ai" && (
          <Segmented
            label="Version"
            className="flex-wrap"
            choices={optionNamesOf(photo)}
            value={option}
            onChange={choose}
          />
        )}
        <GeneratedBadge picture={photo.resultSizes[option]} />
        <OptionActions photo={photo} option={option} />
      </div>
    </div>
  );
}

function BoughtPhoto({ id }: { id: string }): ReactElement {
  return (
    <li className="card p-3 sm:p-3">
      <QueryView query={usePhoto(id)} errorTitle="Failed to load results">
        {(photo) => <OptionsOf photo={photo} />}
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
export function OrderPhotos({ order }: { order: Order }): ReactElement | null {
  const ids = boughtPhotoIds(order);
  if (ids.length === 0) return null;
  return (
    <section className="space-y-3 print:hidden">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-2xl">Your photos</h2>
        <OrderZipButton order={order} />
      </div>
      <ul className="space-y-3">
        {ids.map((id) => (
          <BoughtPhoto key={id} id={id} />
        ))}
      </ul>
    </section>
  );
}
