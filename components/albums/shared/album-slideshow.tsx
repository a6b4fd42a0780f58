"use client";

import { ChevronsLeftRightIcon, LayoutGridIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { CompareSlider } from "@/components/studio/viewer/compare-slider";
import { SmallButton } from "@/components/ui/button";
import { WhenReady } from "@/components/ui/when-ready";
import { useSlideshow } from "@/lib/client/albums/use-slideshow";
import type { SharedAlbum, SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { AllPhotosModal } from "../dialogs";
import { RelativeActions } from "./relative-actions";
import { sharedPictureUrl } from "./shared-pictures";
import { SlideBack, SlideCaption } from "./slide-caption";
import { SlideStage } from "./slide-stage";
import { SlideSteps } from "./slide-steps";

interface AlbumSlideshowProps {
  token: string;
  /** With at least one photo. */
  album: SharedAlbum;
  heading: ReactNode;
}

function Comparison({ token, photo }: { token: string; photo: SharedAlbumPhoto }): ReactElement {
  const result = photo.resultSizes[photo.option];
  return (
    <div className="grid min-h-(--stage) items-center">
      <CompareSlider
        before={sharedPictureUrl(token, photo, "before")}
        after={sharedPictureUrl(token, photo, "after")}
        size={result?.rebuild ? result : photo}
        maxHeight="(var(--stage) - 3.25rem)"
      />
    </div>
  );
}

export function AlbumSlideshow({ token, album, heading }: AlbumSlideshowProps): ReactElement {
  const { photos, allowsDownloads, allowsSuggestions } = album;
  const slideshow = useSlideshow(token, photos);
  const { index, show } = slideshow;
  const photo = photos[index];
  const [isChoosing, setIsChoosing] = useState(false);
  const [comparedId, setComparedId] = useState<string | null>(null);
  // Each photo arrives restored, even one that she has compared before.
  if (comparedId && comparedId !== photo.id) setComparedId(null);
  const isComparing = comparedId === photo.id;

  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-3 [--stage:min(50svh,115vw)] sm:landscape:grid-cols-[minmax(0,1fr)_min(19rem,42%)] sm:landscape:grid-rows-[auto_1fr] sm:landscape:[--stage:max(13rem,100svh-7.5rem)]">
      <div className="sm:landscape:col-start-2">{heading}</div>
      <section
        aria-label="The photo"
        className="relative self-start sm:landscape:sticky sm:landscape:top-3 sm:landscape:col-start-1 sm:landscape:row-span-2 sm:landscape:row-start-1"
      >
        {isComparing ? (
          <Comparison token={token} photo={photo} />
        ) : (
          <SlideStage token={token} photos={photos} slideshow={slideshow} />
        )}
        <p className="pointer-events-none absolute top-2 left-2 empty:hidden">
          <GeneratedBadge picture={photo.resultSizes[photo.option]} />
        </p>
      </section>
      <div className="space-y-3">
        {photos.length > 1 && <SlideSteps count={photos.length} slideshow={slideshow} />}
        <WhenReady>
          <div className="flex flex-wrap gap-2">
            <SmallButton
              aria-pressed={isComparing}
              className="aria-pressed:bg-ink grow aria-pressed:text-white"
              onClick={() => setComparedId(isComparing ? null : photo.id)}
            >
              <ChevronsLeftRightIcon /> Before and After
            </SmallButton>
            {photos.length > 1 && (
              <SmallButton className="grow" onClick={() => setIsChoosing(true)}>
                <LayoutGridIcon /> All Photos
              </SmallButton>
            )}
          </div>
        </WhenReady>
        <div key={photo.id} className="space-y-4 pt-1">
          <SlideCaption caption={photo.caption} />
          {photo.backId && <SlideBack src={sharedPictureUrl(token, photo, "back")} />}
          <WhenReady>
            <RelativeActions {...{ token, photo, allowsDownloads, allowsSuggestions }} />
          </WhenReady>
        </div>
      </div>
      {isChoosing && (
        <AllPhotosModal
          {...{ token, photos, index }}
          onChoose={show}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </div>
  );
}
