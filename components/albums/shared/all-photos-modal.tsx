"use client";

import type { ReactElement } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { type Closable, Modal } from "@/components/ui/modal";
import { Thumbnail } from "@/components/ui/thumbnail";
import type { SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { sharedNameOf, sharedPictureUrl } from "./shared-pictures";

interface AllPhotosModalProps {
  token: string;
  photos: SharedAlbumPhoto[];
  /** Of the photo on screen. */
  index: number;
  onChoose(index: number): void;
}

export function AllPhotosModal({
  token,
  photos,
  index,
  onChoose,
  onClose,
}: Closable<AllPhotosModalProps>): ReactElement {
  function choose(place: number): void {
    onChoose(place);
    onClose();
  }

  return (
    <Modal title="All Photos" className="max-w-4xl" closesOnTapBeside onClose={onClose}>
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-3 md:grid-cols-4">
        {photos.map((photo, place) => (
          <li key={photo.id} className="min-w-0">
            <button
              type="button"
              aria-current={place === index || undefined}
              onClick={() => choose(place)}
              className="hover:bg-mat aria-[current]:border-brand w-full space-y-1 rounded-xl border-2 border-transparent p-1"
            >
              <Thumbnail sources={[sharedPictureUrl(token, photo, "thumb")]} alt="" />
              <span dir="auto" className="line-clamp-2 wrap-anywhere">
                {sharedNameOf(photo, place)}
              </span>
              <GeneratedBadge picture={photo.resultSizes[photo.option]} />
            </button>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
