import { longSideOf } from "@/lib/domain/size";
import { type Field, fieldOf, localMean, pooled, stretched } from "@/lib/imaging/pixels/fields";
import { boxMean } from "@/lib/imaging/pixels/guided-filter";

/** Of the long side. A blotch is wider than the first, and a studio's lighting than the second. */
const [NEARBY, WIDELY] = [0.02, 0.07];
/** In levels. A place that lies this far from the lighting counts half towards it. */
const STRAY = 10;
const ROUNDS = 3;

export function reachOf(share: number, field: Field): number {
  return Math.max(1, Math.round(share * longSideOf(field)));
}

/** The backdrop's tone with its blotches, carried on behind whatever has no weight. */
export function toneNearby(levels: Field, weights: Field): Field {
  return localMean(levels, weights, reachOf(NEARBY, levels));
}

/** Its tone without them, and with the studio's light and shade. Each round minds blotches less. */
export function lighting(nearby: Field, weights: Field): Field {
  const cell = reachOf(NEARBY / 2, nearby);
  const [areas, known] = [
    pooled(
      fieldOf(nearby, () => 1),
      cell,
    ),
    pooled(weights, cell),
  ];
  const sums = pooled(nearby, cell);
  const tones = fieldOf(sums, (at) => sums.values[at] / areas.values[at]);
  const reach = reachOf(WIDELY, tones);
  const widely = (valueAt: (at: number) => number) =>
    boxMean(boxMean(fieldOf(tones, valueAt), reach), reach).values;

  let lit = tones;
  for (let round = 0; round < ROUNDS; round++) {
    const counts = known.values.map(
      (weight, at) => (weight + 1e-4) / (1 + ((tones.values[at] - lit.values[at]) / STRAY) ** 2),
    );
    const [totals, shares] = [
      widely((at) => counts[at] * tones.values[at]),
      widely((at) => counts[at]),
    ];
    lit = fieldOf(tones, (at) => totals[at] / shares[at]);
  }
  return stretched(lit, nearby);
}
