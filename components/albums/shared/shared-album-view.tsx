import { ImagesIcon } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { CaptionLines } from "@/components/albums/caption-lines";
import { ButtonLink } from "@/components/ui/button";
import { MessageView, PageHeading } from "@/components/ui/page-states";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { Thumbnail } from "@/components/ui/thumbnail";
import { sharedAlbumPath } from "@/lib/domain/albums/sharing";
import type { SharedAlbum } from "@/lib/domain/replies/albums";
import { sharedNameOf, sharedPictureUrl } from "./shared-pictures";

/** The cards that a phone shows without scrolling. */
const FIRST_CARDS = 2;

export function SharedAlbumView({
  token,
  album,
}: {
  token: string;
  album: SharedAlbum;
}): ReactElement {
  const { title, sharedBy, photos } = album;
  return (
    <>
      <div className="wrap-anywhere">
        <PageHeading title={title}>
          <bdi>{sharedBy || "Someone"}</bdi> shared this album with you.
          {photos.length > 0 && " Open a photo to see it before and after, or to order a print."}
        </PageHeading>
      </div>
      {photos.length === 0 && (
        <MessageView isSection icon={<ImagesIcon />} title="No Photos Here Yet">
          Please look again in a while.
        </MessageView>
      )}
      <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {photos.map((photo, index) => (
          <li key={photo.id} className="min-w-0">
            <Link
              href={sharedAlbumPath(token, photo.id)}
              prefetch={false}
              className="card hover:border-brand block h-full p-3 sm:p-3"
            >
              <Thumbnail
                sources={[sharedPictureUrl(token, photo, "thumb")]}
                alt=""
                isEager={index < FIRST_CARDS}
                className="aspect-4/3"
              />
              <h2 dir="auto" className="mt-2 line-clamp-2 text-lg wrap-anywhere">
                {sharedNameOf(photo, index)}
              </h2>
              <GeneratedBadge picture={photo.resultSizes[photo.option]} />
              <CaptionLines caption={photo.caption} />
            </Link>
          </li>
        ))}
      </ul>
      <p className="mt-8 text-center">
        <ButtonLink href="/" variant="secondary">
          Restore a Photo of Your Own
        </ButtonLink>
      </p>
    </>
  );
}
