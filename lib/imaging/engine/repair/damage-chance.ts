import { Tensor } from "onnxruntime-node";
import { type DetectorName, runModel, toRaster, toTensor } from "../models";
import { blankRaster, type Raster } from "../pixels/raster";
import { evenTilesOf, readBox, type Tiling, writeCore } from "../pixels/tiles";

export const DETECTOR_STRIDE = 16;
const TILING: Tiling = { side: 960, margin: 96, stride: DETECTOR_STRIDE };

/** One detector's belief that each pixel is damaged, from 0 to 255. */
export async function damageChance(
  detector: DetectorName,
  view: Raster,
  highlight: number,
  tiling = TILING,
) {
  const chance = blankRaster(view, 1);
  for (const tile of evenTilesOf(view, tiling)) {
    const answer = await runModel(detector, {
      pixels: toTensor(readBox(view, tile.window)),
      highlight: new Tensor("float32", [highlight]),
    });
    writeCore(chance, toRaster(answer.chance), tile);
  }
  return chance;
}
