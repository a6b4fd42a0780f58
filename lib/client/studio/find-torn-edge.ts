import { fitWithin } from "@/lib/domain/size";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import { trimTornEdge } from "@/lib/domain/studio/torn-edge";
import { repairsUrl } from "./studio-queries";

const MEASURING_SIDE = 256;

/** Reads the map of repairs, which the browser may have. */
export async function findTornEdge(photo: Restoration): Promise<CropBox | null> {
  const map = new Image();
  map.src = repairsUrl(photo);
  await map.decode();
  const { width, height } = fitWithin(photo, MEASURING_SIDE);
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(map, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const isRepaired = (x: number, y: number): boolean => data[(y * width + x) * 4 + 3] > 127;
  return trimTornEdge(isRepaired, { width, height }, photo.report?.faces ?? []);
}
