"use client";

import { SmileIcon, XIcon } from "lucide-react";
import Link from "next/link";
import { type ReactElement, type ReactNode, useRef } from "react";
import { SmallButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { isOnShow, nameOf, thumbnailsOf } from "@/lib/client/albums/album-pictures";
import {
  albumKey,
  useAlbumChange,
  useShowAtOnce,
  withMoved,
} from "@/lib/client/albums/album-queries";
import { api, unlessGone } from "@/lib/client/api/api";
import { showError, toast } from "@/lib/client/ui/toast";
import { facesToName, type FaceToName } from "@/lib/domain/albums/faces";
import type { Album } from "@/lib/domain/replies/albums";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";
import { hasUsableResult } from "@/lib/domain/photos/photos";
import { photoPath } from "@/lib/domain/results/photo-path";
import { CaptionButton } from "./caption-button";
import { CaptionLines } from "./caption-lines";
import { type Move, MoveButtons, MoveStatus } from "./move-buttons";
import { CoverBadge } from "@/components/studio/generated-badge";

function PhotoCard({
  photo,
  isCover,
  children,
}: {
  photo: HistoryPhoto;
  isCover: boolean;
  children: ReactNode;
}): ReactElement {
  const name = nameOf(photo);
  return (
    <li aria-label={name} className="card flex min-w-0 flex-col gap-2 p-3 sm:p-3">
      <Link
        href={hasUsableResult(photo) ? photoPath(photo.id) : `/processing/${photo.id}`}
        prefetch={false}
        className="space-y-2 underline-offset-3 hover:underline"
      >
        <Thumbnail sources={thumbnailsOf(photo)} alt="" className="aspect-4/3" />
        <h2 dir="auto" className="line-clamp-2 text-lg wrap-anywhere">
          {name}
        </h2>
        <CoverBadge photo={photo} />
      </Link>
      <div className="-mt-2 mb-auto">
        <CaptionLines caption={photo.caption} />
        {isCover && <Badge className="mt-1">Cover</Badge>}
        {!isOnShow(photo) && (
          <Badge tone="warn" className="mt-1">
            Not shared until it is paid for
          </Badge>
        )}
      </div>
      {children}
    </li>
  );
}

function NameFacesButton({
  photo,
  onName,
}: {
  photo: HistoryPhoto;
  onName(face: FaceToName): void;
}): ReactNode {
  const [first] = facesToName(photo);
  if (!first) return null;
  return (
    <SmallButton variant="quiet" className="px-2" onClick={() => onName(first)}>
      <SmileIcon /> Name Faces
    </SmallButton>
  );
}

export function AlbumPhotos({
  album,
  isArranging,
  onName,
}: {
  album: Album;
  isArranging: boolean;
  onName(face: FaceToName): void;
}): ReactElement {
  const { id, photos } = album;
  const list = useRef<HTMLUListElement>(null);
  const showAtOnce = useShowAtOnce<Album>(albumKey(id));
  const moving = useAlbumChange(
    ({ id: photoId, place }: Move) =>
      api("PATCH /albums/{id}/photos/{photoId}", { id, photoId, body: { place } }),
    showError,
  );
  const removal = useAlbumChange(
    (photoId: string) =>
      api("DELETE /albums/{id}/photos/{photoId}", { id, photoId }).catch(unlessGone),
    showError,
  );

  function move(to: Move): void {
    showAtOnce((shown) => ({ ...shown, photos: withMoved(shown.photos, to.id, to.place) }));
    moving.mutate(to);
  }

  function remove(photo: HistoryPhoto): void {
    // Its button is about to go.
    list.current?.focus({ preventScroll: true });
    showAtOnce((shown) => ({
      ...shown,
      photos: shown.photos.filter((other) => other.id !== photo.id),
    }));
    removal.mutate(photo.id, {
      onSuccess: () => toast.success("Taken out of this album. It is still in History."),
    });
  }

  const cover = photos.find(isOnShow);
  return (
    <>
      <ul
        ref={list}
        tabIndex={-1}
        aria-label="Photos"
        className="grid gap-4 outline-none sm:grid-cols-2 lg:grid-cols-3"
      >
        {photos.map((photo, index) => (
          <PhotoCard key={photo.id} photo={photo} isCover={photo === cover}>
            {isArranging ? (
              <>
                <MoveButtons
                  name={nameOf(photo)}
                  place={index + 1}
                  count={photos.length}
                  onMove={(place) => move({ id: photo.id, name: nameOf(photo), place })}
                />
                <SmallButton
                  variant="quiet"
                  aria-label={`Take out of album: ${nameOf(photo)}`}
                  onClick={({ detail }) => detail < 2 && remove(photo)}
                >
                  <XIcon /> Take Out of Album
                </SmallButton>
              </>
            ) : (
              <div className="flex flex-wrap gap-2">
                <CaptionButton photo={photo} />
                <NameFacesButton photo={photo} onName={onName} />
              </div>
            )}
          </PhotoCard>
        ))}
      </ul>
      <MoveStatus move={moving.variables} count={photos.length} />
    </>
  );
}
