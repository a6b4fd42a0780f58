import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";

/** Stored values are whole numbers of these steps. */
export const STEPS = { chroma: 1, kinship: 1 / 24, share: 1 / 100 };
/** A picture with less than this share of its places at this chroma still looks grey. */
const COLOURFUL = { share: 0.18, chroma: 8 };

/** A photo's guessed colours, small enough to store. Each plane is signed bytes in base64, place by place. */
export interface Palette extends Size {
  /** Lab's a and b. */
  chroma: string;
  /** Two places have one colour with the chance exp(-distance²). */
  kinship: string;
  /** Each place's garment, counted from 1, and how much of its dye it takes. Format 2 knew none. */
  garments?: { numbers: string; shares: string };
}

export function packed(values: Float32Array, step = 1): string {
  return Buffer.from(
    new Int8Array(values.map((value) => clamp(Math.round(value / step), -127, 127))).buffer,
  ).toString("base64");
}

export function unpacked(text: string, step = 1): Float32Array {
  return new Float32Array(new Int8Array(Buffer.from(text, "base64"))).map((value) => value * step);
}

/** Moves a place's a and b towards a colour's. */
export function tint(chroma: Float32Array, place: number, colour: number[], share: number): void {
  for (const axis of [0, 1])
    chroma[2 * place + axis] += share * (colour[axis] - chroma[2 * place + axis]);
}

/** The chance that a place has the colour of one with these traits. */
export function kinChance(kinship: Float32Array, place: number, traits: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < traits.length; at++)
    squares += (traits[at] - kinship[place * traits.length + at]) ** 2;
  return Math.exp(-squares);
}

export function isNearlyGrey(palette: Palette): boolean {
  const chroma = unpacked(palette.chroma, STEPS.chroma);
  let coloured = 0;
  for (let at = 0; at < chroma.length; at += 2)
    if (Math.hypot(chroma[at], chroma[at + 1]) > COLOURFUL.chroma) coloured++;
  return coloured < COLOURFUL.share * palette.width * palette.height;
}
