import type { Size } from "@/lib/domain/size";
import type { HostedTool } from "@/lib/domain/studio/hosted";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { erode, forEachMarked, grow } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import {
  encodePng,
  fromSharp,
  lumaAt,
  type Raster,
  resize,
  toSharp,
} from "@/lib/imaging/pixels/raster";
import { columnOf, findPlacement, type Placement, rowOf } from "./align";
import { matchTone } from "./match-tone";
import type { HostedRequest } from "./prepare-request";

export type FittedReply =
  { picture: Uint8Array } | { failure: "unavailable" | "misaligned" | "unfilled" };

const BARE_PAPER = 248;

/** Their picture in our place. Where it does not reach, its edge is repeated. */
function moveIntoPlace({ data, width, height }: Raster, placement: Placement): Raster {
  const moved = new Uint8ClampedArray(data.length);
  const within = (position: number, length: number): number =>
    Math.max(0, Math.min(position, length - 1.001));
  for (let index = 0; index < width * height; index++) {
    const x = ((index % width) + 0.5) / width - 0.5;
    const y = (Math.floor(index / width) + 0.5) / height - 0.5;
    const column = within(columnOf(placement, x, y, width), width);
    const row = within(rowOf(placement, x, y, height), height);
    for (let channel = 0; channel < 3; channel++) {
      const above = (Math.floor(row) * width + Math.floor(column)) * 3 + channel;
      const below = above + width * 3;
      const upper = data[above] + (column % 1) * (data[above + 3] - data[above]);
      const lower = data[below] + (column % 1) * (data[below + 3] - data[below]);
      moved[index * 3 + channel] = upper + (row % 1) * (lower - upper);
    }
  }
  return { data: new Uint8Array(moved.buffer), width, height };
}

function bareShare(picture: Raster, mask: Raster): number {
  let [bare, all] = [0, 0];
  forEachMarked(mask, (index) => {
    if (lumaAt(picture.data, index * 3) >= BARE_PAPER) bare++;
    all++;
  });
  return bare / all;
}

/** The holes were sent as bare paper. White that stays is right only where white surrounds it. */
function isUnfilled(theirs: Raster, area: Raster): boolean {
  const rim = grow(area, 8);
  forEachMarked(grow(area, 3), (index) => (rim.data[index] = 0));
  return bareShare(theirs, erode(area, 2)) > 0.8 && bareShare(theirs, rim) < 0.5;
}

function cropTo(picture: Raster, { width, height }: Size): Promise<Raster> {
  return fromSharp(toSharp(picture).extract({ left: 0, top: 0, width, height }));
}

/** Lines a hosted model's reply up with the picture that it was sent, and gives it as a PNG. */
export async function fitReply({
  reply,
  tool,
  ...request
}: HostedRequest & { reply: Uint8Array; tool: HostedTool }): Promise<FittedReply> {
  const decoded = await decodePhoto(reply).catch((error: unknown) => {
    if (!isPhotoRefusal(error)) throw error;
  });
  if (!decoded) return { failure: "unavailable" };

  const [sent, area] = await Promise.all([readPicture(request.picture), readMask(request.area)]);
  const margin = { right: sent.width - area.width, bottom: sent.height - area.height };
  const ignored = await fromSharp(toSharp(area).extend({ ...margin, background: "#fff" }));
  const stretched = await resize(decoded, sent, "cubic");
  const placement = await findPlacement(sent, stretched, ignored);
  if (!placement) return { failure: "misaligned" };

  const theirs = await cropTo(moveIntoPlace(stretched, placement), area);
  if (tool === "rebuild") {
    if (isUnfilled(theirs, area)) return { failure: "unfilled" };
    await matchTone(theirs, await cropTo(sent, area), grow(area, 3));
  }
  return { picture: await encodePng(theirs) };
}
