import { headOf } from "./heads";
import type { Restoration } from "@/lib/domain/replies/photos";
import { type CropBox, NO_FRAMING, WHOLE_CROP } from "@/lib/domain/studio/adjustments";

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

/** The box around every known head, on the result as the customer has cropped and turned it. */
export function headsOnResult({ resultSizes, report }: Result): CropBox | null {
  const repaired = resultSizes.option1;
  if (!repaired || !report) return null;

  const { crop, turns } = repaired.framing ?? NO_FRAMING;
  const heads = report.faces
    .map((face) => turned(seenThrough(crop ?? WHOLE_CROP, face), turns))
    .filter(isOnPicture)
    .map(headOf);
  return heads.length > 0 ? boxAround(heads) : null;
}
