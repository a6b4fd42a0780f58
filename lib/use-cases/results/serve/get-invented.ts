import { SIDES } from "@/lib/imaging/previews/web-copy";
import { drawRepairs } from "@/lib/imaging/studio/views";
import { readStored } from "@/lib/providers/storage";
import { fileOf, type ServedFile } from "@/lib/use-cases/files/served-file";
import { hostedKey } from "@/lib/use-cases/files/storage-keys";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { withLatestPreview } from "@/lib/use-cases/results/make/find-touch-up";
import { findTryOf } from "@/lib/use-cases/results/records/generated";
import type { Caller } from "@/lib/use-cases/users/logins";

/** A see-through picture to lay over the whole Rebuilt version. */
export async function getInvented(caller: Caller, id: string): Promise<ServedFile> {
  const photo = await withLatestPreview(await findVisiblePhoto(caller, id));
  const rebuild = await findTryOf(photo);
  return {
    fileName: "invented.png",
    contentType: "image/png",
    tag: `invented-${rebuild.id}`,
    async open() {
      const mask = await readStored(hostedKey(rebuild, "invented.png"));
      return fileOf(await drawRepairs(mask, rebuild.size, SIDES.watermarked));
    },
  };
}
