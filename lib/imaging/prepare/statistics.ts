/** A lower-triangular matrix L, standing for the symmetric matrix L·Lᵀ. */
export type Factor = number[][];

export function dot(first: number[], second: number[]): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}

export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The Cholesky factor of the rows' mean outer product, with `floor`² added to its diagonal. */
export function factorSpread(rows: number[][], floor: number): Factor {
  const factor: Factor = rows[0].map(() => []);
  for (let i = 0; i < factor.length; i++) {
    for (let j = 0; j <= i; j++) {
      const product = mean(rows.map((row) => row[i] * row[j]));
      const rest = product - dot(factor[i].slice(0, j), factor[j]);
      factor[i][j] = i === j ? Math.sqrt(rest + floor ** 2) : rest / factor[j][j];
    }
  }
  return factor;
}

/** Rewrites `vector` in units of the spread, and returns its length: the Mahalanobis distance. */
export function whiten(factor: Factor, vector: number[]): number {
  let squares = 0;
  for (let i = 0; i < factor.length; i++) {
    const row = factor[i];
    let rest = vector[i];
    for (let j = 0; j < i; j++) rest -= row[j] * vector[j];
    vector[i] = rest / row[i];
    squares += vector[i] * vector[i];
  }
  return Math.sqrt(squares);
}

/** Least squares: for each column of `targets`, the weights of `terms` that come nearest to it. */
export function fitWeights(terms: number[][], targets: number[][]): number[][] {
  const factor = factorSpread(terms, 0.003);
  return targets[0].map((_, column) => {
    const weights = factor.map((_, i) =>
      mean(terms.map((row, at) => row[i] * targets[at][column])),
    );
    whiten(factor, weights);
    for (let i = weights.length - 1; i >= 0; i--) {
      for (let j = i + 1; j < weights.length; j++) weights[i] -= factor[j][i] * weights[j];
      weights[i] /= factor[i][i];
    }
    return weights;
  });
}
