// In a worn print the cracks join nearly all repairs into one. Here they fall apart into things:
// compact blobs, and the stretches of crack between those and between forks.
import { longSideOf } from "@/lib/domain/size";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { forEachMarked, maskOf, regionsOf } from "@/lib/imaging/pixels/masks";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { boxWithRoom } from "@/lib/imaging/pixels/shape";
import { Flood } from "./flood";

/** In pixels. A hairline's repair is this deep. */
const CRACK_DEPTH = 3;
/** In a blob's own depths: what is thinner than `neck` runs into it, its body ends within `reach`, and its tips `tip` beyond. */
const BLOB = { neck: 0.6, reach: 4, tip: 1.5 };
/** Of the long side. A shorter branch is a crack's ragged edge, and makes no fork. */
const SHORTEST_BRANCH = 0.015;
/** A repair of its own is one thing up to this share of the long side, if that share of it is blobs. */
const LUMP = { length: 0.2, inBlobs: 0.5 };

export interface Blob {
  /** The index of its deepest pixel. */
  middle: number;
  pixels: number[];
  /** How many cracks run into it. */
  arms: number;
}

/** Deepest first. */
export function blobsOf(damageMap: Raster): Blob[] {
  const depth = depthInside(damageMap);
  const peaks: number[] = [];
  forEachMarked(damageMap, (index) => depth[index] > CRACK_DEPTH && peaks.push(index));
  peaks.sort((first, second) => depth[second] - depth[first]);

  const [flood, isTried] = [new Flood(damageMap), new Uint8Array(depth.length)];
  const blobs: Blob[] = [];
  for (const middle of peaks) {
    if (isTried[middle] || !flood.isOpen(middle)) continue;
    const neck = BLOB.neck * depth[middle];
    const body = flood.advance([middle], BLOB.reach * depth[middle], (at) => depth[at] > neck);
    if (body.front.length > 0) {
      for (const index of body.pixels) isTried[index] = 1;
      flood.reopen(body.pixels);
      continue;
    }
    const skin = flood.advance(body.pixels, neck);
    const { stubs, arms } = flood.branchOut(skin.front, BLOB.tip * depth[middle]);
    for (const { pixels } of arms) flood.reopen(pixels);
    blobs.push({ middle, pixels: [...body.pixels, ...skin.pixels, ...stubs], arms: arms.length });
  }
  return blobs;
}

/** The repairs that stand alone and are little more than several blobs, such as a braid or beads. */
export function lumpsOf(damageMap: Raster, blobs: Blob[]): number[][] {
  const [areas, middles] = [blobs.map(({ pixels }) => pixels), blobs.map(({ middle }) => middle)];
  const [inBlobs, isMiddle] = [maskOf(damageMap, areas), new Set(middles)];
  return regionsOf(damageMap, 1).filter(
    (repair) =>
      longSideOf(boxWithRoom(repair, damageMap.width)) < LUMP.length * longSideOf(damageMap) &&
      repair.filter((at) => isMiddle.has(at)).length > 1 &&
      repair.filter((at) => inBlobs.data[at]).length > LUMP.inBlobs * repair.length,
  );
}

/** The stretch of crack through a pixel, as far as the next fork each way. */
function stretchThrough(seed: number, flood: Flood, step: number): number[] {
  const start = flood.advance([seed], step);
  const parts = [start.pixels];
  const fronts = [start.front];
  const beyond: number[][] = [];
  for (const front of fronts) {
    const { stubs, arms } = flood.branchOut(front, step);
    const isFork = arms.length > (front === start.front ? 2 : 1);
    parts.push(stubs);
    for (const arm of arms) {
      (isFork ? beyond : parts).push(arm.pixels);
      if (!isFork) fronts.push(arm.front);
    }
  }
  flood.reopen(beyond.flat());
  return parts.flat();
}

/** Splits a damage map once. The answer gives the pixels of the things that some pixels belong to. */
export function thingFinderFor(damageMap: Raster): (seeds: number[]) => number[] {
  const [blobs, cracks] = [blobsOf(damageMap), new Flood(damageMap)];
  const compact = [...blobs.map(({ pixels }) => pixels), ...lumpsOf(damageMap, blobs)];
  for (const pixels of compact) cracks.close(pixels);
  const step = Math.max(2 * CRACK_DEPTH, SHORTEST_BRANCH * longSideOf(damageMap));
  return (seeds) => {
    const isSeed = new Set(seeds);
    const touched = compact.filter((pixels) => pixels.some((at) => isSeed.has(at)));
    const stretches = seeds.flatMap((seed) =>
      cracks.isOpen(seed) ? stretchThrough(seed, cracks, step) : [],
    );
    cracks.reopen(stretches);
    return [...touched.flat(), ...stretches];
  };
}
