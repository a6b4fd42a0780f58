import type { DraftOption } from "@/lib/domain/photos/artist-jobs";
import type { ResultOption } from "@/lib/domain/results/options";

export type OriginalCopy = "upload" | "prepared.png" | "web.jpg" | "thumb.jpg";

export type ResultCopy =
  | "full.jpg"
  | "full.png"
  | "web.jpg"
  | "thumb.jpg"
  | "watermarked.jpg"
  | "watermarked-thumb.jpg"
  // Only beside adjusted pictures: the web copies without crop and turn, and the full size without any.
  | "whole-web.jpg"
  | "whole-watermarked.jpg"
  | "unadjusted.jpg"
  // An artist's file exactly as it was uploaded.
  | "upload";

/** One version of a photo's results. What it shows never changes. */
export interface ResultVersion {
  id: string;
  version: number;
}

export function photoFolder(restorationId: string): string {
  return `photos/${restorationId}`;
}

export function originalKey(restorationId: string, copy: OriginalCopy): string {
  return `${photoFolder(restorationId)}/original-${copy}`;
}

export function versionFolder({ id, version }: ResultVersion): string {
  return `${photoFolder(id)}/v${version}`;
}

export function resultKey(result: ResultVersion, option: ResultOption, copy: ResultCopy): string {
  return `${versionFolder(result)}/${option}-${copy}`;
}

export function damageMapKey(result: ResultVersion): string {
  return `${versionFolder(result)}/damage-map.png`;
}

export type GroundworkFile =
  | `${"mended" | "repairs" | "certainty" | "chance" | "left" | "evened" | "repainted" | "people" | "backdrop"}.png`
  | `${"plan" | "negative-plan" | "positive-plan" | "flipped-palette" | "mending"}.json`;

export function groundworkKey(result: ResultVersion, file: GroundworkFile): string {
  return `${versionFolder(result)}/${file}`;
}

export function uploadFolder(uploadId: string): string {
  return `uploads/${uploadId}`;
}

export function uploadKey(uploadId: string): string {
  return `${uploadFolder(uploadId)}/file`;
}

export function printFolder(printOrderId: string): string {
  return `prints/${printOrderId}`;
}

export function printFileKey(printOrderId: string, lineId: string): string {
  return `${printFolder(printOrderId)}/${lineId}.jpg`;
}

export function closeUpFolder(restorationId: string, closeUpId: string): string {
  return `${photoFolder(restorationId)}/close-ups/${closeUpId}`;
}

export function originalCloseUpKey(restorationId: string, closeUpId: string): string {
  return `${closeUpFolder(restorationId, closeUpId)}/original.jpg`;
}

export function closeUpPieceKey(
  result: ResultVersion,
  closeUpId: string,
  option: ResultOption,
): string {
  return `${versionFolder(result)}/close-up-${closeUpId}-${option}.jpg`;
}

export interface CallAddress {
  id: string;
  restorationId: string;
}

export function hostedFolder({ id, restorationId }: CallAddress): string {
  return `${photoFolder(restorationId)}/hosted/${id}`;
}

export type CallFile =
  // As it came and, once it is taken, as a PNG of ours.
  | "reply"
  | "faces.json"
  | "invented.png"
  | "before.jpg"
  | "colours.png"
  // Of a pasted repair or colour.
  | "fitted.png"
  | "area.png";

export function hostedKey(call: CallAddress, file: CallFile): string {
  return `${hostedFolder(call)}/${file}`;
}

export function artistDraftKey(restorationId: string, option: DraftOption): string {
  return `${photoFolder(restorationId)}/draft-${option}.png`;
}

/** The customer's other photo of the person, and a generated picture to start from. */
export function artistPictureKey(restorationId: string, name: "reference" | "guide"): string {
  // A guide can be a PNG under this name. It is read by its content.
  return `${photoFolder(restorationId)}/${name}.jpg`;
}
