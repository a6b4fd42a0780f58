import { z } from "zod";
import { MAX_CUTS, MAX_OVERHANG } from "../prepare/cuts";
import { isConvex } from "../prepare/geometry";

const SHAPE = "Each cut must be four corners, each with an x and a y";
const RANGE = `A corner's x and y are fractions of the picture, from ${-MAX_OVERHANG} to ${1 + MAX_OVERHANG}`;
const COUNT = `cuts must be a list of 1 to ${MAX_CUTS} cuts`;

const fraction = z
  .number(SHAPE)
  .min(-MAX_OVERHANG, RANGE)
  .max(1 + MAX_OVERHANG, RANGE);
const corner = z.object({ x: fraction, y: fraction }, SHAPE);
const cut = z
  .tuple([corner, corner, corner, corner], SHAPE)
  .refine(isConvex, "A cut's corners must run clockwise, without crossing or bending inwards");

/** A multipart form sends the list as JSON text. */
function parseIfText(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export const cutsField = z.preprocess(
  parseIfText,
  z.array(cut, COUNT).min(1, COUNT).max(MAX_CUTS, COUNT),
);
