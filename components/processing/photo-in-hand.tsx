import type { ReactElement } from "react";
import { Thumbnail } from "@/components/ui/thumbnail";
import { originalUrl } from "@/lib/client/api/picture-urls";
import type { Restoration } from "@/lib/domain/replies/photos";

/** The photo being worked on. Its small copy leaves a slow line free for the result. */
export function PhotoInHand({ photos }: { photos: Restoration[] }): ReactElement {
  const photo =
    photos.find(({ status }) => status === "processing") ??
    photos.find(({ status }) => status === "uploaded") ??
    photos[photos.length - 1];
  return (
    <Thumbnail
      sources={[originalUrl(photo.id, { size: "thumb" })]}
      alt={photo.originalFileName}
      isEager
      className="aspect-auto h-[min(42svh,24rem)] w-full rounded-none bg-transparent"
    />
  );
}
