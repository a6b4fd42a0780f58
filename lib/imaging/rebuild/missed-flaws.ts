import { ramp } from "@/lib/domain/numbers";
import { bandOf, blurred, productOf, strengthOf } from "@/lib/imaging/pixels/field-filters";
import { type Field, fieldOf, meanOf } from "@/lib/imaging/pixels/fields";
import type { SeenFace } from "./face-shape";
import type { FaceAreas, FaceView } from "./face-view";

/** In eye gaps: the size of a scratch or a speck. */
const FLAW = { finest: 1 / 80, coarsest: 1 / 12 };
/** How many times the generated face's detail a flaw exceeds that face by. A mole or a crease stays under it. */
const STANDING_OUT = { from: 1.5, to: 2.5 };

/**
 * The print's face without the marks that the engine missed, which the generated one gives away by
 * lacking them. The two already lie on each other.
 */
export function withoutMissedFlaws(
  { generated, print }: SeenFace,
  { eyeGap }: FaceView,
  areas: FaceAreas,
): Field {
  const [theirs, ours] = [generated, print].map((face) =>
    bandOf(face, FLAW.finest * eyeGap, FLAW.coarsest * eyeGap),
  );
  const [around, own] = [theirs, ours].map((detail) => strengthOf(detail, eyeGap / 20));
  const usual = meanOf(around, areas.features);
  const gain = usual / (meanOf(own, areas.features) + 1e-6);
  const flaws = fieldOf(print, (at) => {
    const unexplained = Math.abs(gain * ours.values[at] - theirs.values[at]);
    return ramp(unexplained / (around.values[at] + usual / 2), STANDING_OUT.from, STANDING_OUT.to);
  });
  const near = blurred(flaws, eyeGap / 40).values;
  const clear = fieldOf(print, (at) => 1 - ramp(near[at], 0.1, 0.35));

  const gaps = fieldOf(print, (at) => print.values[at] - generated.values[at] / gain);
  const [gapsAround, weights] = [productOf(gaps, clear), clear].map(
    (field) => blurred(field, FLAW.coarsest * eyeGap).values,
  );
  return fieldOf(print, (at) => {
    const expected = gapsAround[at] / (weights[at] + 1e-6);
    return print.values[at] + (1 - clear.values[at]) * (expected - gaps.values[at]);
  });
}
