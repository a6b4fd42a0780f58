import { clsx } from "clsx";
import type { ReactElement } from "react";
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

/** A square of a whole picture, with a ring around one place. */
export function PlaceView({ src, photo, place, label }: PlaceViewProps): ReactElement {
  const { left, top, width, height } = cropInPixels(place, photo);
  const [x, y] = [left + width / 2, top + height / 2];
  const side = Math.max(SMALLEST_VIEW * longSideOf(photo), 2 * width, 2 * height);
  const percent = (length: number): string => `${(100 * length) / side}%`;
  return (
    <div className="bg-mat relative aspect-square w-full overflow-hidden">
      <img
        src={src}
        alt={label}
        className="absolute max-w-none"
        style={{
          left: percent(side / 2 - x),
          top: percent(side / 2 - y),
          width: percent(photo.width),
          height: percent(photo.height),
        }}
      />
      <span
        className="absolute top-1/2 left-1/2 -translate-1/2 rounded-[50%] border-2 border-[#ff1493]"
        style={{ width: percent(1.4 * width + side / 7), height: percent(1.4 * height + side / 7) }}
      />
    </div>
  );
}

/** The whole picture, small, with a dot on the place. */
export function PlaceLocator({
  src,
  photo,
  place: { left, top, width, height },
  className,
}: Omit<PlaceViewProps, "label"> & { className: string }): ReactElement {
  return (
    <div
      className={clsx("shadow-lg outline-2 outline-white", className)}
      style={{ width: `${(5 * photo.width) / longSideOf(photo)}rem` }}
    >
      <img
        src={src}
        alt="Where the spot is on your photo"
        width={photo.width}
        height={photo.height}
      />
      <span
        className="absolute size-3 -translate-1/2 rounded-full border-2 border-white bg-[#ff1493]"
        style={{ left: `${100 * (left + width / 2)}%`, top: `${100 * (top + height / 2)}%` }}
      />
    </div>
  );
}
