import { clamp } from "@/lib/domain/numbers";
import { BYTE_OF_LIGHT, DEEP_WHITE, LIGHT_OF_BYTE } from "./light";

export type Lab = [lightness: number, a: number, b: number];

const KNEE = 6 / 29;
const compress = (t: number) => (t > KNEE ** 3 ? Math.cbrt(t) : t / (3 * KNEE ** 2) + 4 / 29);
const expand = (t: number) => (t > KNEE ? t * t * t : 3 * KNEE ** 2 * (t - 4 / 29));
const byteOf = (light: number) => BYTE_OF_LIGHT[(clamp(light, 0, 1) * DEEP_WHITE) | 0];

/** The light of the pixel whose red byte is at `at`. Lab's lightness follows from it alone. */
export function luminanceAt(data: Uint8Array, at: number): number {
  return (
    0.2126 * LIGHT_OF_BYTE[data[at]] +
    0.7152 * LIGHT_OF_BYTE[data[at + 1]] +
    0.0722 * LIGHT_OF_BYTE[data[at + 2]]
  );
}

export function labAt(data: Uint8Array, at: number): Lab {
  const [red, green, blue] = [
    LIGHT_OF_BYTE[data[at]],
    LIGHT_OF_BYTE[data[at + 1]],
    LIGHT_OF_BYTE[data[at + 2]],
  ];
  const x = compress(0.4339 * red + 0.3762 * green + 0.1899 * blue);
  const y = compress(luminanceAt(data, at));
  const z = compress(0.0177 * red + 0.1095 * green + 0.8728 * blue);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

export function writeLab(
  data: Uint8Array,
  at: number,
  lightness: number,
  a: number,
  b: number,
): void {
  const level = (lightness + 16) / 116;
  const x = expand(level + a / 500);
  const y = expand(level);
  const z = expand(level - b / 200);
  data[at] = byteOf(3.08 * x - 1.5372 * y - 0.5428 * z);
  data[at + 1] = byteOf(-0.9212 * x + 1.876 * y + 0.0452 * z);
  data[at + 2] = byteOf(0.0529 * x - 0.204 * y + 1.1511 * z);
}
