import { type Field, spreadOut } from "@/lib/imaging/pixels/fields";

const ROUNDS = 30;

/**
 * A taut surface through the values that have weight. `spreadOut` alone sags towards their mean,
 * which shows as a patch on a shaded cheek or sky.
 */
export function membraneOver(known: Field, weights: Field): Field {
  const { values, width, height } = spreadOut(known, weights);
  for (let round = 0; round < ROUNDS; round++) {
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const sideways = values[x > 0 ? at - 1 : at] + values[x < width - 1 ? at + 1 : at];
        const upright = values[y > 0 ? at - width : at] + values[y < height - 1 ? at + width : at];
        const around = (sideways + upright) / 4;
        values[at] = around + weights.values[at] * (known.values[at] - around);
      }
    }
  }
  return { values, width, height };
}
