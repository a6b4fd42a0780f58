import { ramp } from "@/lib/domain/numbers";
import { regionChances } from "@/lib/imaging/engine/people/regions";
import { type Field, fieldOf, meanOf, planeOf } from "@/lib/imaging/pixels/fields";
import { boxMean } from "@/lib/imaging/pixels/guided-filter";
import { maskOf, maskWhere, regionsOf } from "@/lib/imaging/pixels/masks";
import { lumaAt, type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { reachOf, toneNearby } from "./tones";

export const BACKDROP_SIDE = 400;
/** Chances. Below the first a place is surely not that, and above the second it is taken to be. */
const [UNLIKELY, LIKELY] = [0.2, 0.5];
/** Of the long side: how far loose hair or a brim may reach beyond what was found. */
const LOOSE_REACH = 0.03;
/** In the backdrop's own deviations: where each begins, and where it is sure. */
const STANDING_OUT = [2, 4] as const;
const BOLD = [4, 7] as const;
/** For a studio portrait: shares of the picture, and of all that is neither person nor border. */
const LEAST = { people: 0.05, backdrop: 0.1, plainShare: 0.8 };

/** A plain coat can pass for a backdrop, but does not reach up beside the heads. */
function sureBackdrop(plain: Field, people: Field, border: Field): Field {
  const isSure = (at: number) =>
    plain.values[at] > LIKELY && people.values[at] < UNLIKELY && border.values[at] < UNLIKELY;
  const rows = fieldOf(people, (at) => Math.floor(at / people.width));
  const chest = meanOf(rows, people);
  // A patch's first pixel is its highest.
  const patches = regionsOf(maskWhere(plain, isSure), 1).filter(
    ([highest]) => rows.values[highest] < chest / 2,
  );
  const { data } = maskOf(plain, patches);
  return fieldOf(plain, (at) => data[at] / 255);
}

/** How far each pixel's tone lies from the backdrop's, in that one's own deviations. */
function departures(view: Raster, sure: Field): Float32Array {
  const levels = fieldOf(view, (at) => lumaAt(view.data, 3 * at));
  const nearby = toneNearby(levels, sure);
  const gaps = fieldOf(view, (at) => Math.abs(levels.values[at] - nearby.values[at]));
  const usual = Math.max(2, meanOf(gaps, sure));
  return gaps.values.map((gap) => gap / usual);
}

/**
 * How much of each pixel is a plain backdrop, from 0 to 255, on a small plane. Null unless this is
 * a portrait before one. Whatever stands out beside a person counts as hers.
 */
export async function findBackdrop(
  mended: Raster,
  peoplePlane: Raster,
  regions: Raster,
): Promise<Raster | null> {
  const view = await shrinkTo(mended, BACKDROP_SIDE);
  const { data } = await resize(peoplePlane, view, "linear");
  const people = fieldOf(view, (at) => data[at] / 255);
  const [plain, border] = [
    regionChances("plain", regions, view),
    regionChances("border", regions, view),
  ];
  const open = fieldOf(view, (at) =>
    Number(people.values[at] < UNLIKELY && border.values[at] < UNLIKELY),
  );
  const sure = sureBackdrop(plain, people, border);
  const isPortrait = meanOf(people) > LEAST.people && meanOf(sure) > LEAST.backdrop;
  if (!isPortrait || meanOf(sure, open) < LEAST.plainShare) return null;

  const departure = departures(view, sure);
  const spread = (reach: number, valueAt: (at: number) => number) =>
    boxMean(fieldOf(view, valueAt), reachOf(reach, people)).values;
  const nearPeople = spread(LOOSE_REACH, (at) => ramp(people.values[at], UNLIKELY, LIKELY));
  // A chair, a bush or a border: bold all over, where specks and stains are not.
  const things = spread(
    LOOSE_REACH / 3,
    (at) => (1 - sure.values[at]) * ramp(departure[at], ...BOLD),
  );
  const nearSure = spread(2 * LOOSE_REACH, (at) => sure.values[at]);
  const backdrop = fieldOf(view, (at) => {
    const person = ramp(people.values[at], UNLIKELY, LIKELY);
    const loose = ramp(departure[at], ...STANDING_OUT) * ramp(nearPeople[at], 0, UNLIKELY);
    const other =
      ramp(things[at], UNLIKELY, LIKELY) + ramp(border.values[at], 1 - UNLIKELY, 1 - UNLIKELY / 2);
    return Math.max(0, 1 - person - loose - other) * ramp(nearSure[at], 0, UNLIKELY / 2);
  });
  const softened = boxMean(backdrop, 1).values;
  return planeOf(fieldOf(view, (at) => Math.min(backdrop.values[at], softened[at])));
}
