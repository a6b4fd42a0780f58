import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import type { PrintProduct } from "./catalogue";
import { type Framing, layOutPrint } from "./layout";

export interface PictureWithHeads extends Size {
  /** Around all the heads that were found. There may be others. */
  heads: CropBox | null;
}

type Span = [start: number, end: number];

/** In shares of the side that overflows. */
interface Overflow {
  /** What each end may lose, although a head may have been missed. */
  spare: Span;
  /** The crop position where no head asks for another. */
  restingPosition: number;
  spanOf(box: CropBox): Span;
}

/** Hair and hats are at the top, so a picture is shortened from below: from 2:3 to 4:5 at most. */
const TOO_TALL: Overflow = {
  spare: [0, 0.175],
  restingPosition: 0,
  spanOf: ({ top, height }) => [top, top + height],
};

/** In a scene, people may stand low in the picture: from 4:3 to 3:2 at most. */
const TOO_TALL_LANDSCAPE: Overflow = { ...TOO_TALL, spare: [0, 0.12] };

/** The last of a row may stand at either side, so only a margin can go. */
const TOO_WIDE: Overflow = {
  spare: [0.06, 0.06],
  restingPosition: 0.5,
  spanOf: ({ left, width }) => [left, left + width],
};

/** The lab's own trimming takes as much. */
const UNNOTICED_LOSS = 0.01;

/** Where the kept part starts: as near to `resting` as the heads allow. */
function startAround([from, to]: Span, kept: number, resting: number, overflow: Overflow): number {
  if (to - from <= kept) return clamp(resting, to - kept, from);
  return from + (to - from - kept) * overflow.restingPosition;
}

/**
 * Fills the paper where that cuts off nobody, and otherwise shows the whole picture. The face
 * finder misses faces, so those it found can forbid a crop, but never allow a deeper one.
 */
export function automaticFraming(picture: PictureWithHeads, product: PrintProduct): Framing {
  const { source, isLandscape } = layOutPrint(picture, product, { fit: "crop", cropPosition: 0 });
  const tooTall = isLandscape ? TOO_TALL_LANDSCAPE : TOO_TALL;
  const overflow = source.height < picture.height ? tooTall : TOO_WIDE;
  const kept = Math.min(source.width / picture.width, source.height / picture.height);
  const lost = 1 - kept;
  if (lost <= UNNOTICED_LOSS) return { fit: "crop", cropPosition: overflow.restingPosition };

  const heads = picture.heads && overflow.spanOf(picture.heads);
  const resting = lost * overflow.restingPosition;
  const start = clamp(heads ? startAround(heads, kept, resting, overflow) : resting, 0, lost);
  const holdsHeads = !heads || heads[1] - heads[0] <= kept;
  const isSpare = start <= overflow.spare[0] && lost - start <= overflow.spare[1];
  return { fit: holdsHeads && isSpare ? "crop" : "border", cropPosition: start / lost };
}

/** A position without a fit asks for a crop. */
export function completeFraming(asked: Partial<Framing>, otherwise: Framing): Framing {
  return {
    fit: asked.fit ?? (asked.cropPosition === undefined ? otherwise.fit : "crop"),
    cropPosition: asked.cropPosition ?? otherwise.cropPosition,
  };
}
