// sRGB's levels and the light that they stand for, from 0 to 1.

export function lightOf(level: number): number {
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
}

export function levelOf(light: number): number {
  return light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
}

export const LIGHT_OF_BYTE = Float32Array.from({ length: 256 }, (_, byte) => lightOf(byte / 255));

export const DEEP_WHITE = 0xffff;
/** By light in 16 bits. */
export const BYTE_OF_LIGHT = Uint8ClampedArray.from(
  { length: DEEP_WHITE + 1 },
  (_, light) => 255 * levelOf(light / DEEP_WHITE),
);
