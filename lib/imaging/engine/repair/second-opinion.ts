import { blendIn } from "../pixels/blend-tiles";
import {
  areaOf,
  blankRaster,
  longSideOf,
  onGrid,
  type Raster,
  withLongSide,
} from "../pixels/raster";
import { resample } from "../pixels/resample";
import { evenTilesOf, readBox, type Tiling } from "../pixels/tiles";
import { openDescriber } from "../pretrained/describer";
import { between, type OnProgress } from "../progress";
import {
  type Judge,
  judgeByDescription,
  judgeByPixels,
  PATCH_SIDE,
  type SecondOpinion,
} from "./judge-window";
import { meanChance } from "./mean-chance";

/** Attention costs the square of a tile's area, and larger tiles judge no better. */
const TILING: Tiling = { side: 24 * PATCH_SIDE, margin: 2 * PATCH_SIDE, stride: PATCH_SIDE };
const SCALES = [1, 1.4];
/** Bounds the time. The largest judging copy, a square, still gets the first view. */
const MOST_PIXELS_VIEWED = 1.9e6;

function affordableScales(photo: Raster) {
  let viewed = 0;
  return SCALES.filter((scale) => {
    viewed += areaOf(photo) * scale ** 2;
    return viewed <= MOST_PIXELS_VIEWED;
  });
}

async function judgeView(view: Raster, judge: Judge, onProgress: OnProgress) {
  const [reviewed, hands, writing, ornament, rigging] = Array.from({ length: 5 }, () =>
    blankRaster(view, 1),
  );
  const tiles = evenTilesOf(view, TILING);
  for (const [done, tile] of tiles.entries()) {
    const answer = await judge(readBox(view, tile.window));
    if (answer.reviewed) blendIn(reviewed, answer.reviewed, tile);
    if (answer.hands) blendIn(hands, answer.hands, tile);
    blendIn(writing, answer.writing, tile);
    blendIn(ornament, answer.ornament, tile);
    blendIn(rigging, answer.rigging, tile);
    onProgress((done + 1) / tiles.length);
  }
  return { reviewed, hands, writing, ornament, rigging };
}

/** What the reviewers and the keeper make of the photo, averaged over one or two sizes of it. */
export async function secondOpinion(photo: Raster, onProgress: OnProgress): Promise<SecondOpinion> {
  const isDescribed = await openDescriber();
  const judge = isDescribed ? judgeByDescription : judgeByPixels;
  const scales = affordableScales(photo);
  const views: Required<SecondOpinion>[] = [];
  for (const [done, scale] of scales.entries()) {
    const size = onGrid(withLongSide(photo, longSideOf(photo) * scale), PATCH_SIDE);
    const onViewProgress = between(onProgress, done / scales.length, (done + 1) / scales.length);
    views.push(await judgeView(await resample(photo, size), judge, onViewProgress));
  }

  const meanOfViews = (name: keyof SecondOpinion) =>
    meanChance(
      views.map((view) => view[name]),
      photo,
    );
  return {
    reviewed: isDescribed ? await meanOfViews("reviewed") : undefined,
    hands: isDescribed ? await meanOfViews("hands") : undefined,
    writing: await meanOfViews("writing"),
    ornament: await meanOfViews("ornament"),
    rigging: await meanOfViews("rigging"),
  };
}
