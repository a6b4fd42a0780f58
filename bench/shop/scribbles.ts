import type { Size } from "@/lib/domain/size";
import type { Stroke } from "@/lib/domain/studio/edits";
import { largestRadius } from "@/lib/domain/studio/stroke-limits";

/** Short scribbles of mixed widths, spread evenly over the photo. */
export function scribbles(count: number, photo: Size): Stroke[] {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [0.7549, 0.5698].map((step) => 0.05 + 0.85 * (((index + 1) * step) % 1));
    const isCopy = index % 50 === 18;
    return {
      brush: isCopy ? "copy" : index % 5 === 4 ? "keep" : "mend",
      source: isCopy ? [Math.round(photo.width / 2), Math.round(y * photo.height)] : undefined,
      isWholeRepair: index % 25 === 4 || undefined,
      radius: Math.ceil(largestRadius(photo) * (0.05 + 0.05 * (index % 4))),
      points: Array.from({ length: 12 }, (_, step) => [
        Math.round((x + step * 0.003) * photo.width),
        Math.round((y + (step % 3) * 0.004) * photo.height),
      ]),
    };
  });
}
