import {
  areaOf,
  blankRaster,
  longSideOf,
  onGrid,
  type Raster,
  withLongSide,
} from "../pixels/raster";
import { mirrorImage, resample, transposed } from "../pixels/resample";
import type { OnProgress } from "../progress";
import { damageChance, DETECTOR_STRIDE } from "./damage-chance";

/** Each of these undoes itself. */
type Flip = (raster: Raster) => Raster;

/** Real damage shows in every view, while each view has false alarms of its own. */
const VIEWS: { scale: number; flips: Flip[] }[] = [
  { scale: 0.75, flips: [] },
  { scale: 1, flips: [mirrorImage] },
  { scale: 1.4, flips: [] },
  { scale: 0.75, flips: [mirrorImage, transposed] },
  { scale: 1, flips: [transposed] },
  { scale: 1.4, flips: [mirrorImage, transposed] },
];
/** Bounds the time. The largest judging copy, a square, still gets the first three views. */
const MOST_PIXELS_VIEWED = 5.8e6;

function affordableViews(photo: Raster) {
  let viewed = 0;
  return VIEWS.filter(({ scale }) => {
    viewed += areaOf(photo) * scale ** 2;
    return viewed <= MOST_PIXELS_VIEWED;
  });
}

const flipped = (raster: Raster, flips: Flip[]) => flips.reduce((view, flip) => flip(view), raster);

/** The detector's chances, averaged over several sizes and turns of the photo. */
export async function pooledChance(photo: Raster, highlight: number, onProgress: OnProgress) {
  const views = affordableViews(photo);
  const sums = new Uint16Array(photo.width * photo.height);
  for (const [done, { scale, flips }] of views.entries()) {
    // Off the grid a view is padded, and a torn corner no longer looks like a corner.
    const size = onGrid(withLongSide(photo, longSideOf(photo) * scale), DETECTOR_STRIDE);
    const view = flipped(scale === 1 ? photo : await resample(photo, size), flips);
    const seen = flipped(await damageChance(view, highlight), [...flips].reverse());
    const { data } = await resample(seen, photo);
    for (let index = 0; index < data.length; index++) sums[index] += data[index];
    onProgress((done + 1) / views.length);
  }
  const chance = blankRaster(photo, 1);
  chance.data.set(sums.map((sum) => sum / views.length));
  return chance;
}
