import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ResultOption } from "@/lib/domain/results/options";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { strokesOf } from "@/lib/domain/studio/edits";
import { withPreviewedCopies } from "@/lib/imaging/studio/copy/copied-watermark";
import { collectBytes } from "@/lib/runtime/streams";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { needsWatermark } from "./result-files";
import { webCopyOf } from "./web-copies";

/**
 * Copy could carry each part of an unpaid photo into a face's crop or a close-up in turn. So in such
 * a `view`, of `box` or the whole photo, what was copied is only as good as in the preview.
 */
export async function hideCopies(
  view: Uint8Array,
  photo: PhotoRow,
  option: ResultOption,
  box?: CloseUpBox,
): Promise<Uint8Array> {
  if (!needsWatermark(photo)) return view;
  const made = await findVersion(await getDb(), photo);
  if (!made) throw new ShopError("not_ready", "The photo has just changed. Please try again.");
  const strokes = made.edits?.strokes ?? [];
  if (strokesOf("copy", strokes).length === 0) return view;
  const file = await webCopyOf(photo, option, { isWatermarked: true, isWhole: true });
  const preview = await collectBytes((await file.open()).stream);
  return withPreviewedCopies(view, preview, { photo, strokes }, box);
}
