import type { ReactElement } from "react";
import { useIsHydrated } from "@/lib/client/hydration";
import { longSideOf, type Size } from "@/lib/domain/size";
import { type CropBox, cropInPixels } from "@/lib/domain/studio/adjustments";

/** Of the photo's long side, so that a speck is seen among its surroundings. */
const SMALLEST_VIEW = 0.12;

interface PlaceViewProps {
  src: string;
  photo: Size;
  /** In shares of the photo's sides. */
  place: CropBox;
  label: string;
}

/** A small square of a whole picture, with a ring around one place. */
export function PlaceView({ src, photo, place, label }: PlaceViewProps): ReactElement {
  const { left, top, width, height } = cropInPixels(place, photo);
  const [x, y] = [left + width / 2, top + height / 2];
  const side = Math.max(SMALLEST_VIEW * longSideOf(photo), 2 * width, 2 * height);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${x - side / 2} ${y - side / 2} ${side} ${side}`}
      className="bg-mat size-28 shrink-0 rounded-lg"
    >
      {useIsHydrated() && (
        <image href={src} width={photo.width} height={photo.height} preserveAspectRatio="none" />
      )}
      <ellipse
        cx={x}
        cy={y}
        rx={0.7 * width + side / 14}
        ry={0.7 * height + side / 14}
        fill="none"
        stroke="#ff1493"
        strokeWidth={side / 60}
      />
    </svg>
  );
}
