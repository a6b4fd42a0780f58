import { z } from "zod";
import { MAX_CUTS, MAX_OVERHANG } from "../prepare/cuts";
import { distance, isConvex } from "../prepare/geometry";
import { MAX_JOIN_DEGREES, MAX_JOINS, MAX_SEAM_POINTS } from "../prepare/joins";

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

const JOIN = "Each join needs a seam, degrees and a shift, as the inspection gave them";
const SEAM = `A seam is 2 to ${MAX_SEAM_POINTS} points, and its ends must differ`;
const TURN = `A join turns a piece by ${MAX_JOIN_DEGREES} degrees at most`;
const JOIN_COUNT = `joins must be a list of up to ${MAX_JOINS} joins`;
/** A turn about the corner of a long, thin upload is made up for by a shift of many times its width. */
const MAX_SHIFT = 100;

const reach = z.number(JOIN).min(-MAX_SHIFT, JOIN).max(MAX_SHIFT, JOIN);
const point = z.object({ x: reach, y: reach }, JOIN);
const join = z.object(
  {
    seam: z
      .array(point, JOIN)
      .max(MAX_SEAM_POINTS, SEAM)
      .refine((seam) => seam.length > 1 && distance(seam[0], seam.at(-1)!) > 1e-6, SEAM),
    degrees: z.number(JOIN).min(-MAX_JOIN_DEGREES, TURN).max(MAX_JOIN_DEGREES, TURN),
    shift: point,
  },
  JOIN,
);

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

export const joinsField = z.preprocess(
  parseIfText,
  z.array(join, JOIN_COUNT).max(MAX_JOINS, JOIN_COUNT),
);
