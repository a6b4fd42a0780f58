import type { CropBox } from "@/lib/domain/studio/adjustments";

/** In the face's own widths and heights. A face's box runs from brow to chin and cheek to cheek. */
const AROUND_FACE = { above: 1, beside: 0.5, below: 0.35 };

/** A head with its hair or hat. Both boxes are in shares of the picture's sides, and lie within it. */
export function headOf(face: CropBox): CropBox {
  const left = Math.max(0, face.left - AROUND_FACE.beside * face.width);
  const top = Math.max(0, face.top - AROUND_FACE.above * face.height);
  const right = Math.min(1, face.left + (1 + AROUND_FACE.beside) * face.width);
  const bottom = Math.min(1, face.top + (1 + AROUND_FACE.below) * face.height);
  return { left, top, width: right - left, height: bottom - top };
}
