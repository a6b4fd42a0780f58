import { clamp, ramp } from "@/lib/domain/numbers";
import {
  agreementOf,
  bandOf,
  blurred,
  productOf,
  strengthOf,
} from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import type { SeenFace } from "./face-shape";
import type { FaceAreas, FaceView } from "./face-view";

/**
 * The bands that carry a likeness, by their finest blur in eye gaps. Each ends at twice that. Light
 * and shade are coarser, and stay as generated. A band is taken where it agrees with the generated
 * one between `agreeing`'s two figures: a scratch agrees with nothing, and is fine.
 */
const BANDS = [
  { finest: 1 / 80, agreeing: [0.4, 0.8], onSkin: 0 },
  { finest: 1 / 40, agreeing: [0.15, 0.55], onSkin: 0.4 },
  { finest: 1 / 20, agreeing: [-0.15, 0.35], onSkin: 0.9 },
  { finest: 1 / 10, agreeing: [-0.3, 0.2], onSkin: 1 },
  { finest: 1 / 5, agreeing: [-0.1, 0.4], onSkin: 1 },
];
/** Features are where a model strays most, so there a band need agree this much less. */
const LEEWAY_OF_FEATURES = 0.35;
/** By its resemblance. Newsprint or a burnt-out face falls short, and gives only its features. */
const CLEAR_PRINT = { from: 0.86, to: 0.95 };
/** Even a clear print gives only this share of the tones between the eyelids. */
const MOST_OF_EYES = 0.6;
/** In the print's own pixels. A finer band holds only its grain. */
const FINEST_IN_PRINT = 0.8;
/** How far a place's contrast may be raised or lowered, against the whole face's, to match the generated one. */
const LOCAL_GAIN = { least: 0.85, most: 1.25 };
/** Of a band's agreement over all the features. Below it the print holds too little of that band. */
const HOLDS = [0.25, 0.55];
/** How sound the print must be all around. A repair's soft guess would show as a smudge. */
const SOUND = { from: 0.6, to: 0.9 };
/** In eye gaps. */
const NARROWEST_WINDOW = 0.09;

function overallAgreement(first: Field, second: Field, weights: Field): number {
  const mean = (one: Field, other: Field) => meanOf(productOf(one, other), weights);
  return mean(first, second) / Math.sqrt(mean(first, first) * mean(second, second) + 1e-9);
}

/** From -1 to 1: how alike the features are that survive, once they lie on each other. */
export function resemblanceOf(
  { generated, print, sound }: SeenFace,
  view: FaceView,
  areas: FaceAreas,
): number {
  const [ours, theirs] = [print, generated].map((face) =>
    bandOf(face, view.eyeGap / 30, view.eyeGap / 8),
  );
  return overallAgreement(ours, theirs, productOf(areas.features, sound));
}

/** The print's band with the generated one's contrast in every place, so no eye dims and no mottle shows. */
function asStrongAs(generated: Field, print: Field, weights: Field, window: number): Field {
  const [wanted, present] = [generated, print].map((band) => strengthOf(band, window));
  const overall = meanOf(wanted, weights) / (meanOf(present, weights) + 1e-6);
  return fieldOf(print, (at) => {
    const gain = wanted.values[at] / (present.values[at] + 1e-6);
    return print.values[at] * clamp(gain, LOCAL_GAIN.least * overall, LOCAL_GAIN.most * overall);
  });
}

/**
 * The levels to add to the generated face to give it the print's features. `seen.print` already lies
 * on it, and had `printEyeGap` pixels between the eyes.
 */
export function changeOfFeatures(
  seen: SeenFace,
  view: FaceView,
  areas: FaceAreas,
  printEyeGap: number,
): Field {
  const change = fieldOf(view, () => 0);
  const soundFeatures = productOf(areas.features, seen.sound);
  const clarity = ramp(resemblanceOf(seen, view, areas), CLEAR_PRINT.from, CLEAR_PRINT.to);
  // An eye gets its shape and gaze from the flow, and a blurred print's tones would cloud it.
  const spared = 1 - MOST_OF_EYES * clarity;
  const open = areas.face.values.map((share, at) => share * (1 - spared * areas.eyes.values[at]));
  for (const { finest, agreeing, onSkin: ofClearSkin } of BANDS) {
    const onSkin = clarity * ofClearSkin;
    if (finest * printEyeGap < FINEST_IN_PRINT) continue;
    const sigma = finest * view.eyeGap;
    const window = Math.max(2 * sigma, NARROWEST_WINDOW * view.eyeGap);
    const [generated, print] = [seen.generated, seen.print].map((face) =>
      bandOf(face, sigma, 2 * sigma),
    );
    const held = ramp(overallAgreement(generated, print, soundFeatures), HOLDS[0], HOLDS[1]);
    const wanted = asStrongAs(generated, print, soundFeatures, window).values;
    const agreement = agreementOf(generated, print, window).values;
    const sound = blurred(seen.sound, 2.5 * sigma).values;
    for (let at = 0; at < wanted.length; at++) {
      const place = open[at] * (onSkin + (1 - onSkin) * areas.features.values[at]);
      const trust =
        ramp(
          agreement[at] + clarity * LEEWAY_OF_FEATURES * areas.features.values[at],
          agreeing[0],
          agreeing[1],
        ) * ramp(sound[at], SOUND.from, SOUND.to);
      change.values[at] += held * place * trust * (wanted[at] - generated.values[at]);
    }
  }
  return change;
}
