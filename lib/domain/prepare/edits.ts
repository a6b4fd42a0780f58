import type { Inspection } from "@/lib/domain/replies/photos";
import type { Size } from "../size";
import { type Crop, cutOfCrop, turnCrop, wholeCrop } from "./crop";
import { type Cut, WHOLE_PICTURE } from "./cuts";
import { boxCorners, distance } from "./geometry";
import { type Join, joinsIn } from "./joins";

export const TOOLS = { crop: "Crop & Rotate", print: "Phone Shot", page: "Album Page" };
export type Tool = keyof typeof TOOLS;

/** Each tool keeps its own settings, and only the chosen one counts. */
export interface Preparing {
  tool: Tool;
  crop: Crop;
  print: Cut;
  photos: Cut[];
  /** She would rather not have a torn print's pieces moved together. */
  leavesPiecesApart?: boolean;
}

type Proposed = Size & Pick<Inspection, "print" | "photos" | "joins" | "turns">;

function suggestTool({ print, photos }: Proposed): Tool {
  if (photos.length > 0) return "page";
  return print ? "print" : "crop";
}

export function suggestEdits(inspection: Proposed): Preparing {
  return {
    tool: suggestTool(inspection),
    crop: Array.from({ length: inspection.turns }).reduce<Crop>(
      (crop) => turnCrop(crop, 1),
      wholeCrop(inspection),
    ),
    print: inspection.print ?? boxCorners(0.1, 0.1, 0.9, 0.9),
    photos: inspection.photos,
  };
}

export function cutsOf({ tool, crop, print, photos }: Preparing, upload: Size): Cut[] {
  if (tool === "page") return photos;
  return [tool === "print" ? print : cutOfCrop(crop, upload)];
}

/** A crop promises the upload's own pixels, so it joins nothing. */
export function joinsOf(edits: Preparing, proposed: Proposed): Join[] | undefined {
  if (edits.tool === "crop" || edits.leavesPiecesApart) return undefined;
  const cuts = cutsOf(edits, proposed);
  const joins = proposed.joins?.filter((join) =>
    cuts.some((cut) => joinsIn(cut, [join]).length > 0),
  );
  return joins?.length ? joins : undefined;
}

export function changesNothing(cuts: Cut[]): boolean {
  return (
    cuts.length === 1 && cuts[0].every((corner, at) => distance(corner, WHOLE_PICTURE[at]) < 1e-6)
  );
}
