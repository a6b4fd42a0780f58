import type { RestorationReport } from "@/lib/domain/results/report";
import { planeOf } from "@/lib/imaging/pixels/fields";
import { MARKED } from "@/lib/imaging/pixels/masks";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { BACKDROP_SIDE, findBackdrop } from "./backdrop/find-backdrop";
import { isBlotchy } from "./backdrop/is-blotchy";
import type { Judgement } from "./judge-scan";
import { findTrim } from "./layout/find-trim";
import { locatePrints } from "./layout/isolate-print";
import { planeOnScan } from "./layout/plane-on-scan";
import { regionChances } from "./people/regions";

/** The one-tap edits that would help a photo. */
export interface Offers {
  offers: RestorationReport["offers"];
  /** What is evened, where that is offered. */
  backdrop?: Raster;
}

/** Without DINOv2 nobody knows where the people are, so nothing is offered. */
export const NO_OFFERS: Offers = { offers: { evenBackdrop: false, trim: null } };

/** `restored` is option2, at any size. */
export async function findOffers(judgement: Judgement, restored: Raster): Promise<Offers> {
  const { repaired, people, regions, mending } = judgement;
  if (!people || !regions) return NO_OFFERS;
  const place = locatePrints(repaired, mending.outlines);
  const ofPrints = (raster: Raster) => (place ? readBox(raster, place.box) : raster);

  const border = planeOf(regionChances("border", regions, regions));
  const trim = await findTrim(
    judgement,
    await planeOnScan(border, repaired, place, MARKED),
    people,
  );

  // The prints of an album page have a backdrop each, and one lighting would mix them.
  const isOnePrint = !place || place.quads.length === 1;
  const plain = isOnePrint && (await findBackdrop(ofPrints(repaired), ofPrints(people), regions));
  if (!plain) return { offers: { evenBackdrop: false, trim } };
  const backdrop = place
    ? await shrinkTo(await planeOnScan(plain, repaired, place), BACKDROP_SIDE)
    : plain;
  const evenBackdrop = await isBlotchy(restored, backdrop);
  return { offers: { evenBackdrop, trim }, backdrop: evenBackdrop ? backdrop : undefined };
}
