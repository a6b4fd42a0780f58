import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import { fileStem } from "@/lib/domain/photos/file-names";
import type { ServedFile } from "@/lib/use-cases/files/served-file";
import { resultFilesOf } from "@/lib/use-cases/results/serve/result-files";
import { loadProofs, proofFileOf } from "@/lib/use-cases/artist/proofs";

/** Every option of these photos, and before an artist's last proof each earlier one. */
export async function everyFileOf(photos: PhotoRow[]): Promise<ServedFile[]> {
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
