import { channel } from "node:diagnostics_channel";
import type { Size } from "@/lib/domain/size";
import { MAX_PIXELS } from "@/lib/domain/photos/uploads";
import { PhotoRefusal } from "./photo-refusal";

/** The longest side that libpng handles by default. No photo comes near it. */
const MAX_SIDE = 1_000_000;

/** Each size that a decoder is about to read. A decoding process's allowance grows with it. */
export const statedSizes = channel("heirloom.stated-sizes");

export function refuseIfTooLarge({ width, height }: Size): void {
  if (width * height > MAX_PIXELS) throw new PhotoRefusal("too-many-pixels");
  if (Math.max(width, height) > MAX_SIDE) {
    throw new PhotoRefusal("too-many-pixels", {
      message:
        `This picture is longer than our limit of ${MAX_SIDE.toLocaleString("en-US")} pixels. ` +
        "Please save a smaller copy.",
    });
  }
  statedSizes.publish({ width, height });
}
