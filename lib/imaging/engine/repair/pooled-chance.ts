import type { DetectorName } from "../models";
import { areaOf, longSideOf, onGrid, type Raster, withLongSide } from "../pixels/raster";
import { mirrorImage, resample, transposed } from "../pixels/resample";
import type { OnProgress } from "../progress";
import { damageChance, DETECTOR_STRIDE } from "./damage-chance";
import { meanChance } from "./mean-chance";

/** Each of these undoes itself. */
type Flip = (raster: Raster) => Raster;

/** Real damage shows in every view, while each view and detector has false alarms of its own. */
const VIEWS: { detector: DetectorName; scale: number; flips: Flip[] }[] = [
  { detector: "detector", scale: 0.75, flips: [] },
  { detector: "detector-eager", scale: 1, flips: [mirrorImage] },
  { detector: "detector", scale: 1.4, flips: [] },
  { detector: "detector-eager", scale: 0.75, flips: [mirrorImage, transposed] },
  { detector: "detector", scale: 1, flips: [transposed] },
  { detector: "detector-eager", scale: 1.4, flips: [mirrorImage, transposed] },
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

/** The detectors' chances, averaged over several sizes and turns of the photo. */
export async function pooledChance(photo: Raster, highlight: number, onProgress: OnProgress) {
  const views = affordableViews(photo);
  const chances: Raster[] = [];
  for (const [done, { detector, scale, flips }] of views.entries()) {
    // Off the grid a view is padded, and a torn corner no longer looks like a corner.
    const size = onGrid(withLongSide(photo, longSideOf(photo) * scale), DETECTOR_STRIDE);
    const view = flipped(scale === 1 ? photo : await resample(photo, size), flips);
    chances.push(flipped(await damageChance(detector, view, highlight), [...flips].reverse()));
    onProgress((done + 1) / views.length);
  }
  return meanChance(chances, photo);
}
