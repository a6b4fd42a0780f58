import { getDb } from "@/db/client";
import type { RestorationRow } from "@/db/schema";
import { fileStem } from "@/lib/domain/file-names";
import type { ServedFile } from "../files/served-file";
import { resultFilesOf } from "../restorations/result-files";
import { loadProofs, proofFileOf } from "./proofs";

/** Every option of these photos, and before an artist's last proof each earlier one. */
export async function everyVersionOf(photos: RestorationRow[]): Promise<ServedFile[]> {
  const delivered = await loadProofs(
    await getDb(),
    photos.map(({ id }) => id),
  );
  return photos.flatMap((photo) => {
    const earlier = delivered
      .filter(({ restorationId, version }) => restorationId === photo.id && version < photo.version)
      .map((proof, index) => {
        const file = proofFileOf(photo, proof);
        return { ...file, fileName: `${fileStem(file.fileName)}_proof_${index + 1}.jpg` };
      });
    return [...earlier, ...resultFilesOf(photo)];
  });
}
