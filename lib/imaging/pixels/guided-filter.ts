import { type Field, fieldOf } from "./fields";

/** Averages along each row and turns the field on its side, so two passes do both ways. */
function meanAlongRows({ values, width, height }: Field, reach: number): Field {
  const turned = new Float32Array(values.length);
  const sums = new Float64Array(width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sums[x + 1] = sums[x] + values[y * width + x];
    for (let x = 0; x < width; x++) {
      const first = Math.max(0, x - reach);
      const end = Math.min(width, x + reach + 1);
      turned[x * height + y] = (sums[end] - sums[first]) / (end - first);
    }
  }
  return { values: turned, width: height, height: width };
}

/** The mean of the square that reaches so many whole pixels to each side. */
export function boxMean(field: Field, reach: number): Field {
  return meanAlongRows(meanAlongRows(field, reach), reach);
}

/**
 * Moves a soft field's edges onto those of `guide` (He, Sun and Tang 2010). Steps in the guide that
 * are well below `faintest` are ignored.
 */
export function guidedBy(field: Field, guide: Field, reach: number, faintest: number): Field {
  const meanOf = (valueAt: (at: number) => number) =>
    boxMean(fieldOf(field, valueAt), reach).values;
  const [given, levels] = [field.values, guide.values];
  const [means, meanLevels] = [boxMean(field, reach).values, boxMean(guide, reach).values];
  const products = meanOf((at) => given[at] * levels[at]);
  const squares = meanOf((at) => levels[at] ** 2);
  const slopes = means.map(
    (mean, at) =>
      (products[at] - mean * meanLevels[at]) / (squares[at] - meanLevels[at] ** 2 + faintest ** 2),
  );
  const meanSlopes = meanOf((at) => slopes[at]);
  const offsets = meanOf((at) => means[at] - slopes[at] * meanLevels[at]);
  return fieldOf(field, (at) => meanSlopes[at] * levels[at] + offsets[at]);
}
