"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Folded, Paged } from "@/components/ui/folded";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { isDuplicate } from "@/lib/client/cart/use-selection";
import { waitingForLook } from "@/lib/client/upload/look-at-photo";
import {
  FEW_PHOTOS,
  type LiveTray,
  type SelectedPhoto,
  thumbnailsOf,
} from "@/lib/client/upload/tray-store";
import { sum } from "@/lib/domain/numbers";
import { formatFileSize } from "@/lib/domain/photos/uploads";
import { countOf } from "@/lib/domain/plural";

const GLIMPSES = 4;

/** What she may want to check without paging through them all. */
const KINDS: Record<string, (photo: SelectedPhoto, photos: SelectedPhoto[]) => boolean> = {
  All: () => true,
  "Cropped or turned": ({ prepared }) => prepared?.cuts.length === 1,
  Split: ({ prepared }) => (prepared?.cuts.length ?? 0) > 1,
  Duplicates: isDuplicate,
  Refused: ({ refusal }) => Boolean(refusal),
};

function EachPhoto({
  photos,
  children,
}: {
  photos: SelectedPhoto[];
  children(page: SelectedPhoto[]): ReactNode;
}): ReactElement {
  const [wanted, setWanted] = useState<string>();
  const groups = Object.entries(KINDS)
    .map(([name, isOfKind]) => ({
      name,
      members: photos.filter((photo) => isOfKind(photo, photos)),
    }))
    .filter(({ members }) => members.length > 0);
  const shown = groups.find(({ name }) => name === wanted) ?? groups[0];
  return (
    <>
      {groups.length > 1 && (
        <div role="group" aria-label="Show" className="flex flex-wrap gap-2">
          {groups.map(({ name, members }) => (
            <SmallButton
              key={name}
              aria-pressed={name === shown.name}
              className="aria-pressed:bg-brand-soft"
              onClick={() => setWanted(name)}
            >
              {name} ({members.length})
            </SmallButton>
          ))}
        </div>
      )}
      <Paged key={shown.name} label="Pages of photos" items={shown.members} pageSize={FEW_PHOTOS}>
        {children}
      </Paged>
    </>
  );
}

/** A large tray in a few lines. `children` draws one page of its photos, behind a tap. */
export function BoxSummary({
  tray,
  onRemoveAll,
  children,
}: {
  tray: LiveTray;
  onRemoveAll(): void;
  children(page: SelectedPhoto[]): ReactNode;
}): ReactElement {
  const { photos } = tray;
  const files = photos.filter(({ page = 1 }) => page === 1);
  const waitingCount = waitingForLook(tray).length;
  const duplicateCount = files.filter((photo) => isDuplicate(photo, photos)).length;
  return (
    <section aria-label="Your box of photos" className="space-y-2">
      <div className="card space-y-3">
        <div className="grid max-w-sm grid-cols-4 gap-2">
          {photos.slice(0, GLIMPSES).map((photo) => (
            <Thumbnail key={photo.id} sources={thumbnailsOf(photo)} alt="" />
          ))}
        </div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-xl">
            {countOf(files.length, "file")},{" "}
            {formatFileSize(sum(files.map(({ file }) => file.size)))}
          </h2>
          <SmallButton onClick={onRemoveAll}>Remove All</SmallButton>
        </div>
        {waitingCount > 0 && (
          <>
            <ProgressBar
              label="Files looked at"
              percent={Math.floor(100 * (1 - waitingCount / photos.length))}
            />
            <p className="text-muted">
              We are cropping and turning them where they need it. You can continue meanwhile.
            </p>
          </>
        )}
        {duplicateCount > 0 && <p>We noticed {countOf(duplicateCount, "duplicate")} among them.</p>}
      </div>
      <Folded label="See each photo">
        <EachPhoto photos={photos}>{children}</EachPhoto>
      </Folded>
    </section>
  );
}
