import { ChevronLeftIcon, ChevronRightIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { CompareSlider } from "@/components/studio/viewer/compare-slider";
import { SmallButtonLink } from "@/components/ui/button";
import { TextLink } from "@/components/ui/text-link";
import { WhenReady } from "@/components/ui/when-ready";
import type { Caption } from "@/lib/domain/albums/caption";
import { sharedAlbumPath } from "@/lib/domain/albums/sharing";
import type { SharedAlbum, SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { RelativeActions } from "./relative-actions";
import { sharedNameOf, sharedPictureUrl } from "./shared-pictures";

interface SharedPhotoViewProps {
  token: string;
  album: SharedAlbum;
  photo: SharedAlbumPhoto;
}

function CaptionList({ caption }: { caption: Caption }): ReactElement {
  const fields = {
    Who: caption.people.join(", "),
    When: caption.date,
    Where: caption.place,
    Story: caption.story,
  };
  return (
    <dl className="space-y-2 empty:hidden">
      {Object.entries(fields).map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <dt className="text-muted text-sm font-semibold">{label}</dt>
              <dd dir="auto" className="text-lg whitespace-pre-line">
                {text}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Neighbours({ token, album: { photos }, photo }: SharedPhotoViewProps): ReactNode {
  const index = photos.indexOf(photo);
  if (photos.length < 2) return null;
  const pathAt = (step: number): string =>
    sharedAlbumPath(token, photos.at((index + step) % photos.length)?.id);
  return (
    <nav aria-label="Photos" className="flex items-center justify-between gap-3">
      <SmallButtonLink href={pathAt(-1)}>
        <ChevronLeftIcon /> Previous
      </SmallButtonLink>
      <span className="font-semibold tabular-nums">
        {index + 1} of {photos.length}
      </span>
      <SmallButtonLink href={pathAt(1)}>
        Next <ChevronRightIcon />
      </SmallButtonLink>
    </nav>
  );
}

export function SharedPhotoView({ token, album, photo }: SharedPhotoViewProps): ReactElement {
  const { title, sharedBy, photos, allowsDownloads, allowsSuggestions } = album;
  const index = photos.indexOf(photo);
  const result = photo.resultSizes[photo.option];

  return (
    <div className="space-y-4 wrap-anywhere">
      <p className="text-muted">
        <TextLink href={sharedAlbumPath(token)} className="inline-block py-1">
          <ChevronLeftIcon className="inline size-5" /> {title}
        </TextLink>
        {sharedBy && (
          <>
            , shared by <bdi>{sharedBy}</bdi>
          </>
        )}
      </p>
      <h1 dir="auto" className="text-3xl sm:text-4xl">
        {sharedNameOf(photo, index)}
      </h1>
      <div className="grid items-start gap-5 lg:grid-cols-[2fr_1fr]">
        <div className="min-w-0 space-y-3">
          <section aria-label="The photo" className="card space-y-2 p-3 sm:p-3">
            <GeneratedBadge picture={result} />
            <CompareSlider
              before={sharedPictureUrl(token, photo, "before")}
              after={sharedPictureUrl(token, photo, "after")}
              size={result?.rebuild ? result : photo}
            />
          </section>
          <Neighbours token={token} album={album} photo={photo} />
        </div>
        <div className="min-w-0 space-y-5">
          <CaptionList caption={photo.caption} />
          <WhenReady>
            <RelativeActions {...{ token, photo, allowsDownloads, allowsSuggestions }} />
          </WhenReady>
          {photo.backId && (
            <figure className="space-y-1">
              <figcaption className="text-muted text-sm font-semibold">The back</figcaption>
              <img
                src={sharedPictureUrl(token, photo, "back")}
                alt="The back of the photo"
                loading="lazy"
                className="rounded-lg"
              />
            </figure>
          )}
        </div>
      </div>
    </div>
  );
}
