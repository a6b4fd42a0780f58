// Generative models tend to lighten dark skin. Light and colour are theirs, but that is undone.
import { ramp } from "@/lib/domain/numbers";
import type { Face } from "@/lib/imaging/engine/faces/face";
import { blurred, productOf, seenThrough } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import type { SeenFace } from "./face-shape";
import { areaInside, type FaceAreas, type FaceView } from "./face-view";

/** A face may be this much lighter, since films and lamps differ by as much. */
const ALLOWED_GAIN = 1.05;
const DARKEST_GAIN = 0.8;
/** In levels of red less blue, and of red less green, at the face's brightness. */
const OTHER_COLOUR = { from: 16, to: 36 };
/** Of the face's brightness. */
const TOO_DARK = { from: 0.3, to: 0.6 };
/** In eye gaps. */
const NECK_LENGTH = 0.9;

/** What each level of the print becomes in the generated picture, by the tones of the rest of it. */
export type Relighting = (level: number) => number;

/** The canvas's colour, apart from its brightness. */
export interface Tints {
  warmth: Field;
  pinkness: Field;
}

/** 1 if the generated face is no lighter than the print's, however the whole picture was relit. */
export function gainOfSkin(seen: SeenFace, areas: FaceAreas, relit: Relighting): number {
  const cheeks = fieldOf(
    seen.sound,
    (at) => areas.face.values[at] * (1 - areas.features.values[at]),
  );
  const weights = productOf(cheeks, seen.sound);
  const printed = meanOf(seen.print, weights);
  const gain = (ALLOWED_GAIN * Math.max(printed, relit(printed))) / meanOf(seen.generated, weights);
  return gain < 1 ? Math.max(gain, DARKEST_GAIN) : 1;
}

/** From 0 to 1: the face, and what has its colour as far as the ears and the neck. */
export function skinOf(
  face: Face,
  view: FaceView,
  areas: FaceAreas,
  generated: Field,
  tints: Tints,
): Field {
  const { oval } = face.landmarks;
  const [top, chin] = [oval[0], oval[oval.length / 2]];
  const share = (NECK_LENGTH * face.eyeGap) / Math.hypot(chin.x - top.x, chin.y - top.y);
  const lowered = oval.map(({ x, y }) => ({
    x: x + share * (chin.x - top.x),
    y: y + share * (chin.y - top.y),
  }));
  const reach = areaInside(view, [oval, lowered], 0.15, 0.1).values;

  const level = meanOf(generated, areas.face);
  const [warmth, pinkness] = [tints.warmth, tints.pinkness].map((tint) => {
    const seen = seenThrough(tint, view.toCanvas, view);
    const usual = meanOf(seen, areas.face);
    return seen.values.map((value, at) => (value * level) / (generated.values[at] + 1) - usual);
  });
  const isAlike = fieldOf(
    view,
    (at) => 1 - ramp(Math.hypot(warmth[at], pinkness[at]), OTHER_COLOUR.from, OTHER_COLOUR.to),
  );
  const alike = blurred(isAlike, 0.03 * view.eyeGap).values;
  return fieldOf(view, (at) => {
    const [x, y] = [at % view.width, Math.floor(at / view.width)];
    const inView = ramp(
      Math.min(x, y, view.width - 1 - x, view.height - 1 - y),
      0,
      view.eyeGap / 2,
    );
    // A brown coat has the colour of skin, but not its light.
    const isLit = ramp(generated.values[at] / level, TOO_DARK.from, TOO_DARK.to);
    const around = reach[at] * alike[at] * inView * isLit;
    return Math.max(areas.face.values[at], around) * (1 - areas.eyes.values[at] / 2);
  });
}

/** Adds to `change` what darkens the skin by that gain. A curve keeps its highlights, or it would look ashen. */
export function darken(change: Field, generated: Field, skin: Field, gain: number): void {
  const usual = meanOf(generated, skin) / 256;
  const power = Math.log(usual * gain) / Math.log(usual);
  skin.values.forEach((share, at) => {
    const level = Math.max(0, generated.values[at] + change.values[at]);
    change.values[at] += share * (256 * (level / 256) ** power - level);
  });
}
