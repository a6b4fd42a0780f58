import { ramp, sum } from "@/lib/domain/numbers";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { descriptionInputs } from "@/lib/imaging/engine/detect/describe-photo";
import { finisher } from "@/lib/imaging/engine/models";
import type { Subject } from "@/lib/imaging/engine/study-scan";
import { forEachMarked, resizeMask } from "@/lib/imaging/pixels/masks";
import {
  areaOf,
  clamped,
  copyRaster,
  encodePng,
  onGrid,
  type Raster,
} from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { type Finish, finisherFor, levelsOf, NO_CHANGE, type Planes } from "./apply-finish";

/** Of a square with the view's area. training/heirloom/trials/views.py has the same. */
const VIEW_SIDE = 512;
/** The finisher has learnt from no softer picture. */
const LARGEST_ENLARGEMENT = 2;
const STRIDE = 16;
/** In levels, averaged over the print. */
const VISIBLE_CHANGE = 1.5;
/** A sound print keeps its grain too, which is a smaller fault than losing its cloth. */
const SOUND_TEXTURE_KEPT = 0.6;

interface FinishPlan {
  finish: Finish;
  /** The print as its colours should be judged, or a blot would be taken out twice. */
  finished: Raster;
  /** How much each pixel of the view is changed, in half levels. */
  evened: Raster;
  evenedWear: boolean;
}

const packed = async (plane: Raster) => (await encodePng(plane)).toString("base64");

function weaken({ change, worn }: Planes, strength: number): void {
  const [changes, shares] = [clamped(change), clamped(worn)];
  for (let index = 0; index < changes.length; index++) {
    changes[index] = NO_CHANGE + strength * (changes[index] - NO_CHANGE);
    shares[index] *= strength;
  }
}

/**
 * `mended` is the subject's print after its repair, and `evidence` how plainly it was damaged.
 * `outside` marks what is no print.
 */
export async function planFinish(
  mended: Raster,
  { screen, fullSize, look }: Pick<Subject, "screen" | "fullSize" | "look">,
  { evidence, outside }: { evidence: number; outside?: Raster },
): Promise<FinishPlan> {
  const finished = copyRaster(removeScreen(mended, screen, fullSize));
  const scale = Math.min(VIEW_SIDE / Math.sqrt(areaOf(mended)), LARGEST_ENLARGEMENT);
  const view = onGrid({ width: mended.width * scale, height: mended.height * scale }, STRIDE);
  const pixels = await resample(finished, view);
  const { change, worn } = await finisher.run({ pixels, ...descriptionInputs(look.description) });
  if (outside) {
    forEachMarked(await resizeMask(outside, view), (index) => {
      change.data[index] = NO_CHANGE;
      worn.data[index] = 0;
    });
  }
  const wear = sum(Array.from(change.data, (steps) => Math.abs(levelsOf(steps)))) / areaOf(view);
  // On a print that is neither damaged nor worn all over, what looks like mottle is cloth or gravel.
  const strength = Math.max(evidence, ramp(wear, VISIBLE_CHANGE / 2, VISIBLE_CHANGE));
  weaken({ change, worn }, strength);
  const textureKept = screen.length > 0 ? 0 : SOUND_TEXTURE_KEPT * (1 - strength);
  const finish = { change: await packed(change), worn: await packed(worn), textureKept };
  (await finisherFor(finished, finish))(finished);
  const evened = { ...change, data: change.data.map((steps) => Math.abs(steps - NO_CHANGE)) };
  return { finish, finished, evened, evenedWear: wear > VISIBLE_CHANGE };
}
