import type { Inspection } from "@/lib/domain/replies/photos";
import type { Size } from "../size";
import { type Crop, cutOfCrop, wholeCrop } from "./crop";
import { type Cut, WHOLE_PICTURE } from "./cuts";
import { areaOf, boxCorners, distance } from "./geometry";

export const TOOLS = { crop: "Crop & Rotate", print: "Phone Shot", page: "Album Page" };
export type Tool = keyof typeof TOOLS;

/** Each tool keeps its own settings, and only the chosen one counts. */
export interface Edits {
  tool: Tool;
  crop: Crop;
  print: Cut;
  photos: Cut[];
}

/** An outline that fills more of the picture is the photo's own border, with no table around it. */
const MAX_PHONE_SHOT_AREA = 0.8;

function suggestTool({ print, photos }: Inspection): Tool {
  if (photos.length > 0) return "page";
  return print && areaOf(print) <= MAX_PHONE_SHOT_AREA ? "print" : "crop";
}

export function suggestEdits(inspection: Inspection): Edits {
  return {
    tool: suggestTool(inspection),
    crop: wholeCrop(inspection),
    print: inspection.print ?? boxCorners(0.1, 0.1, 0.9, 0.9),
    photos: inspection.photos,
  };
}

export function cutsOf({ tool, crop, print, photos }: Edits, upload: Size): Cut[] {
  if (tool === "page") return photos;
  return [tool === "print" ? print : cutOfCrop(crop, upload)];
}

export function changesNothing(cuts: Cut[]): boolean {
  return (
    cuts.length === 1 && cuts[0].every((corner, at) => distance(corner, WHOLE_PICTURE[at]) < 1e-6)
  );
}
