import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import { framingOf } from "@/lib/domain/studio/adjustments";
import { type Edits, NO_EDITS } from "@/lib/domain/studio/edits";
import { adjustedFile } from "@/lib/use-cases/files/adjusted-file";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import { findVersion } from "./result-versions";

export interface EditedVersion {
  edits: Edits;
  baseVersion: number;
}

/** Stored edits lack the settings that came after them. */
export function withDefaults(edits: Edits | null): Edits {
  return { ...NO_EDITS, ...edits };
}

/** The edits in the pictures that a photo shows, which need not be the latest. */
export async function findAppliedEdits(photo: PhotoRow): Promise<EditedVersion | undefined> {
  const { edits, baseVersion } = (await findVersion(await getDb(), photo)) ?? {};
  return edits && baseVersion ? { edits: withDefaults(edits), baseVersion } : undefined;
}

/** The original's web copy, cropped and turned like the result. */
export async function framedOriginalOf(photo: PhotoRow): Promise<ServedFile> {
  const { edits = NO_EDITS } = (await findAppliedEdits(photo)) ?? {};
  return adjustedFile(
    serveStored(originalKey(photo.id, "web.jpg"), "before.jpg", JPEG),
    framingOf(edits),
  );
}
