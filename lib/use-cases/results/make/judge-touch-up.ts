import type { PhotoRow } from "@/db/schema";
import type { RestorationReport } from "@/lib/domain/results/report";
import { facesOn } from "@/lib/imaging/engine/faces/face";
import { remainsAfter } from "@/lib/imaging/engine/judge/after-edits";
import { verdictOn } from "@/lib/imaging/engine/judge/verdict";
import { markedShare, resizeMask } from "@/lib/imaging/pixels/masks";
import { readMask } from "@/lib/imaging/pixels/own-files";
import { readStored } from "@/lib/providers/storage";
import { damageMapKey, hostedKey } from "@/lib/use-cases/files/storage-keys";
import type { ShownCalls } from "@/lib/use-cases/results/records/generated";
import type { TouchUp } from "./find-touch-up";
import { readBackdropFiles, readRemains } from "./groundwork";
import { baseOf } from "./read-recipe";

/** The report as the edits leave it. Where no remains are stored, the engine's verdict stands. */
export async function reportAfter(
  photo: PhotoRow,
  touchUp: TouchUp,
  { pastedRepair }: ShownCalls,
): Promise<RestorationReport | null> {
  if (!photo.report) return null;
  const damageMap = await readMask(
    await readStored(damageMapKey({ id: photo.id, version: touchUp.version })),
  );
  const report = {
    ...photo.report,
    negativeChance: touchUp.edits.isNegative === null ? photo.report.negativeChance : undefined,
    repair: { ...photo.report.repair, share: markedShare(damageMap) },
  };
  const stored = await readRemains(baseOf(touchUp));
  if (!stored) return report;
  const evened = touchUp.edits.isBackdropEvened
    ? await readBackdropFiles(baseOf(touchUp))
    : undefined;
  const pasted = pastedRepair && (await readStored(hostedKey(pastedRepair, "area.png")));
  const remains = remainsAfter(
    { ...stored, faces: facesOn(stored.left, stored.faces, photo) },
    {
      edits: { ...touchUp.edits, crop: touchUp.edits.crop ?? stored.print ?? null },
      photo,
      damageMap: await resizeMask(damageMap, stored.left),
      evenedBackdrop: evened && (await readMask(evened.backdrop, stored.left)),
      pastedRepair: pasted && (await readMask(pasted, stored.left)),
    },
  );
  return { ...report, ...verdictOn(remains) };
}
