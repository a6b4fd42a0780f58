import {
  makeThumbnail,
  makeWebCopy,
  type PreviewSource,
  SIDES,
} from "@/lib/imaging/previews/web-copy";
import { getStorage } from "@/lib/providers/storage";
import { originalKey } from "@/lib/use-cases/files/storage-keys";

export async function storeOriginal(
  id: string,
  upload: Uint8Array,
  image: PreviewSource,
): Promise<void> {
  const storage = getStorage();
  const [web] = await Promise.all([
    makeWebCopy(image, SIDES.web),
    storage.put(originalKey(id, "upload"), upload),
  ]);
  await storage.put(originalKey(id, "web.jpg"), web);
  await storage.put(originalKey(id, "thumb.jpg"), await makeThumbnail(web, SIDES.thumb));
}
