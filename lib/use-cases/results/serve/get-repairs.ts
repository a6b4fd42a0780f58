import { ShopError } from "@/lib/domain/errors";
import { SIDES } from "@/lib/imaging/previews/web-copy";
import { drawRepairs } from "@/lib/imaging/studio/views";
import { readStored } from "@/lib/providers/storage";
import { fileOf, type ServedFile } from "@/lib/use-cases/files/served-file";
import { damageMapKey } from "@/lib/use-cases/files/storage-keys";
import { findVisiblePhoto, photoNotReady } from "@/lib/use-cases/photos/find-photo";
import type { Caller } from "@/lib/use-cases/users/logins";

/** The damage map as a see-through picture to lay over the original. It holds none of the result. */
export async function getRepairs(caller: Caller, id: string): Promise<ServedFile> {
  const photo = await findVisiblePhoto(caller, id);
  if (photo.mode !== "ai")
    throw new ShopError("conflict", "Only an AI restoration has a map of its repairs.");
  if (photo.version === 0) throw photoNotReady();
  return {
    fileName: "repairs.png",
    contentType: "image/png",
    tag: `repairs-${id}-${photo.version}`,
    open: async () =>
      fileOf(await drawRepairs(await readStored(damageMapKey(photo)), photo, SIDES.web)),
  };
}
