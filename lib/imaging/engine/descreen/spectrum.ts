import FFT from "fft.js";

/** Fourier transforms of one square, in place. Real and imaginary parts alternate in `values`. */
export class Spectrum {
  readonly values: Float64Array;
  private readonly fft: FFT;
  private readonly turned: Float64Array;
  private readonly row: Float64Array;

  constructor(readonly side: number) {
    this.fft = new FFT(side);
    this.values = new Float64Array(2 * side * side);
    this.turned = new Float64Array(2 * side * side);
    this.row = new Float64Array(2 * side);
  }

  transform(direction: "transform" | "inverseTransform"): void {
    this.alongRows(this.values, this.turned, direction);
    this.alongRows(this.turned, this.values, direction);
  }

  /** Writes each transformed row as a column, so two passes do both ways. */
  private alongRows(
    from: Float64Array,
    to: Float64Array,
    direction: "transform" | "inverseTransform",
  ) {
    const { side, row } = this;
    for (let y = 0; y < side; y++) {
      this.fft[direction](row, from.subarray(2 * y * side, 2 * (y + 1) * side));
      for (let x = 0; x < side; x++) {
        to[2 * (x * side + y)] = row[2 * x];
        to[2 * (x * side + y) + 1] = row[2 * x + 1];
      }
    }
  }
}
