import { clsx } from "clsx";
import { type ReactElement, useRef, useState } from "react";
import { LoadAgain } from "@/components/ui/load-again";
import type { Slideshow } from "@/lib/client/albums/use-slideshow";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import { useSlide } from "@/lib/client/ui/use-slide";
import type { SharedAlbumPhoto } from "@/lib/domain/replies/albums";
import { sharedNameOf, sharedPictureUrl } from "./shared-pictures";

/** In CSS pixels. A shorter swipe springs back. */
const SWIPE_REACH = 50;
const FILL = "pointer-events-none absolute inset-0 size-full object-contain";

interface SlideProps {
  token: string;
  photo: SharedAlbumPhoto;
  name: string;
  loadsLarge: boolean;
  onLoaded(): void;
}

/** The small copy stands in until the large one has arrived. */
function Slide({ token, photo, name, loadsLarge, onLoaded }: SlideProps): ReactElement {
  const [hasFailed, setHasFailed] = useState(false);
  return (
    <>
      <img src={sharedPictureUrl(token, photo, "thumb")} alt={name} className={FILL} />
      {loadsLarge && !hasFailed && (
        <img
          src={sharedPictureUrl(token, photo, "after")}
          alt=""
          decoding="async"
          className={FILL}
          onLoad={onLoaded}
          onError={() => setHasFailed(true)}
        />
      )}
      {hasFailed && <LoadAgain onRetry={() => setHasFailed(false)} />}
    </>
  );
}

interface SlideStageProps {
  token: string;
  photos: SharedAlbumPhoto[];
  slideshow: Slideshow;
}

/** Holds the photo and its two neighbours, which a swipe draws in from the sides. */
export function SlideStage({
  token,
  photos,
  slideshow: { index, show },
}: SlideStageProps): ReactElement {
  // Large copies would take the connection from the page's scripts.
  const isHydrated = useIsHydrated();
  const [loadedIds, setLoadedIds] = useState<ReadonlySet<string>>(new Set());
  const [dragged, setDragged] = useState(0);
  // The swipe ends in the same event as its last move, before `dragged` has caught up.
  const reach = useRef(0);

  function drag(across: number): void {
    reach.current = across;
    setDragged(across);
  }
  const swipe = useSlide({
    onMove: ({ across }) => drag(across),
    onCancel: () => drag(0),
    onEnd() {
      if (Math.abs(reach.current) >= SWIPE_REACH) show(index - Math.sign(reach.current));
      drag(0);
    },
  });

  /** The next large copy waits for the one on screen, so that they do not share a slow line. */
  function loadsLarge(place: number): boolean {
    if (place === index) return isHydrated;
    return loadedIds.has(photos[place].id) || (place > index && loadedIds.has(photos[index].id));
  }

  const near = isHydrated
    ? [index - 1, index, index + 1].filter((place) => photos[place])
    : [index];
  return (
    <div
      {...swipe}
      className="bg-ink relative h-(--stage) touch-pan-y touch-pinch-zoom overflow-clip select-none max-sm:-mx-4 sm:rounded-2xl"
    >
      {near.map((place) => {
        const photo = photos[place];
        return (
          <div
            key={photo.id}
            inert={place !== index}
            aria-hidden={place !== index}
            className={clsx(
              "absolute inset-0",
              dragged === 0 && "transition-transform duration-300",
            )}
            style={{ translate: `calc(${(place - index) * 101}% + ${dragged}px)` }}
          >
            <Slide
              token={token}
              photo={photo}
              name={sharedNameOf(photo, place)}
              loadsLarge={loadsLarge(place)}
              onLoaded={() => setLoadedIds((ids) => new Set(ids).add(photo.id))}
            />
          </div>
        );
      })}
    </div>
  );
}
