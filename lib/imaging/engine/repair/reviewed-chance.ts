import { closeModel, type ReviewerName, runModel, toRaster, toTensor } from "../models";
import {
  areaOf,
  blankRaster,
  longSideOf,
  onGrid,
  type Raster,
  withLongSide,
} from "../pixels/raster";
import { resample } from "../pixels/resample";
import { evenTilesOf, readBox, type Tiling, writeCore } from "../pixels/tiles";
import { openDescriber } from "../pretrained/describer";
import { between, type OnProgress } from "../progress";
import { meanChance } from "./mean-chance";

/** Each has blind spots of its own. One description serves both, so the second costs little. */
const REVIEWERS: ReviewerName[] = ["reviewer", "reviewer-eager"];
const PATCH_SIDE = 14;
/** Attention costs the square of a tile's area, and larger tiles judge no better. */
const TILING: Tiling = { side: 24 * PATCH_SIDE, margin: 2 * PATCH_SIDE, stride: PATCH_SIDE };
const SCALES = [1, 1.4];
/** Bounds the time. The largest judging copy, a square, still gets the first view. */
const MOST_PIXELS_VIEWED = 1.9e6;
/** The describer holds about 170 MB, which the steps that follow a larger copy need. */
const MOST_PIXELS_KEPT_OPEN = 2e5;

function affordableScales(photo: Raster) {
  let viewed = 0;
  return SCALES.filter((scale) => {
    viewed += areaOf(photo) * scale ** 2;
    return viewed <= MOST_PIXELS_VIEWED;
  });
}

async function review(view: Raster, onProgress: OnProgress): Promise<Raster[]> {
  const opinions = REVIEWERS.map((reviewer) => ({ reviewer, chance: blankRaster(view, 1) }));
  const tiles = evenTilesOf(view, TILING);
  for (const [done, tile] of tiles.entries()) {
    const pixels = toTensor(readBox(view, tile.window));
    const { description } = await runModel("describer", { pixels });
    for (const { reviewer, chance } of opinions) {
      const answer = await runModel(reviewer, { description });
      writeCore(chance, toRaster(answer.chance), tile);
    }
    onProgress((done + 1) / tiles.length);
  }
  return opinions.map(({ chance }) => chance);
}

/** The reviewers' mean belief that each pixel is damaged, from 0 to 255; null without DINOv2. */
export async function reviewedChance(
  photo: Raster,
  onProgress: OnProgress,
): Promise<Raster | null> {
  if (!(await openDescriber())) return null;
  const scales = affordableScales(photo);
  const chances: Raster[] = [];
  for (const [done, scale] of scales.entries()) {
    const size = onGrid(withLongSide(photo, longSideOf(photo) * scale), PATCH_SIDE);
    const onViewProgress = between(onProgress, done / scales.length, (done + 1) / scales.length);
    chances.push(...(await review(await resample(photo, size), onViewProgress)));
  }
  if (areaOf(photo) > MOST_PIXELS_KEPT_OPEN) await closeModel("describer");
  return meanChance(chances, photo);
}
