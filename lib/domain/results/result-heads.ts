import { headOf } from "./heads";
import type { Restoration } from "@/lib/domain/replies/photos";
import {
  type Framing,
  type CropBox,
  NO_FRAMING,
  WHOLE_CROP,
} from "@/lib/domain/studio/adjustments";
import type { ResultOption } from "./options";

type Result = Pick<Restoration, "resultSizes" | "report">;

function seenThrough(crop: CropBox, box: CropBox): CropBox {
  return {
    left: (box.left - crop.left) / crop.width,
    top: (box.top - crop.top) / crop.height,
    width: box.width / crop.width,
    height: box.height / crop.height,
  };
}

function turned(box: CropBox, quarters: number): CropBox {
  if (quarters === 0) return box;
  const { left, top, width, height } = box;
  return turned({ left: 1 - top - height, top: left, width: height, height: width }, quarters - 1);
}

function isOnPicture({ left, top, width, height }: CropBox): boolean {
  return left < 1 && top < 1 && left + width > 0 && top + height > 0;
}

function boxAround(boxes: CropBox[]): CropBox {
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.left + box.width));
  const bottom = Math.max(...boxes.map((box) => box.top + box.height));
  return { left, top, width: right - left, height: bottom - top };
}

/** The box around the heads of these faces, on a picture that is cropped and turned. */
export function headsAround(
  faces: CropBox[],
  { crop, turns }: Framing = NO_FRAMING,
): CropBox | null {
  const heads = faces
    .map((face) => turned(seenThrough(crop ?? WHOLE_CROP, face), turns))
    .filter(isOnPicture)
    .map(headOf);
  return heads.length > 0 ? boxAround(heads) : null;
}

/** The same for every known head of a result. Only Rebuilt has other places than option1. */
export function headsOnResult(
  { resultSizes, report }: Result,
  option: ResultOption = "option1",
): CropBox | null {
  const rebuild = resultSizes[option]?.rebuild;
  if (rebuild) return rebuild.heads;
  return resultSizes.option1 && report
    ? headsAround(report.faces, resultSizes.option1.framing)
    : null;
}
