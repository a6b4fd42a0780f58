import { Tensor } from "onnxruntime-node";
import { runModel, toRaster, toTensor } from "../models";
import { copyRaster, type Raster } from "../pixels/raster";
import { aroundMarks, readBox, tilesOf, type Tiling, writeCore } from "../pixels/tiles";

const TILING: Tiling = { side: 448, margin: 64, stride: 32 };

export interface Evidence {
  detected: Raster;
  reviewed?: Raster;
}

/** The outliner's chance of damage around the marks in `mask`, and the detectors' elsewhere. */
export async function outlineChance(
  photo: Raster,
  mask: Raster,
  { detected, reviewed }: Evidence,
  tiling = TILING,
): Promise<Raster> {
  const chance = copyRaster(detected);
  const tiles = tilesOf(photo, tiling).flatMap((tile) => aroundMarks(tile, mask, tiling) ?? []);
  for (const tile of tiles) {
    const within = (raster: Raster) => toTensor(readBox(raster, tile.window));
    const answer = await runModel("outliner", {
      pixels: within(photo),
      detected: within(detected),
      reviewed: within(reviewed ?? detected),
      known: new Tensor("float32", [reviewed ? 1 : 0]),
    });
    writeCore(chance, toRaster(answer.chance), tile);
  }
  return chance;
}
