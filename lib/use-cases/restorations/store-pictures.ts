import type { ResultOption } from "@/lib/domain/restorations";
import { getSecret, getSettings } from "@/lib/env";
import { makeWatermarkedCopy } from "@/lib/imaging/previews/watermark";
import { makeThumbnail, makeWebCopy, type PreviewSource } from "@/lib/imaging/previews/web-copy";
import { getStorage } from "@/lib/providers/storage";
import { sign } from "@/lib/runtime/secrets";
import { originalKey, type ResultCopy, resultKey, type ResultVersion } from "../files/storage-keys";

/** The longest side of each smaller copy, in pixels. */
export const SIDES = { web: 2048, watermarked: 1200, thumb: 480 };

/** The pattern comes from a secret, so nobody can draw it again and subtract it. */
export function watermarkSeed(subject: string): string {
  return sign(getSecret(), `watermark:${subject}`);
}

export function watermark(
  source: PreviewSource,
  subject: string,
  maxSide: number,
): Promise<Buffer> {
  const seed = watermarkSeed(subject);
  return makeWatermarkedCopy(source, { maxSide, seed, text: getSettings().shop.name });
}

/**
 * option1 is mostly the original, against which its pattern can be read off, so it has its own.
 * The others look alike and share one, or averaging them would weaken it.
 */
export function watermarkSubject(id: string, option: ResultOption): string {
  return option === "option1" ? `${id}:option1` : id;
}

export async function storeOriginal(
  id: string,
  upload: Uint8Array,
  image: PreviewSource,
): Promise<void> {
  const storage = getStorage();
  const web = await makeWebCopy(image, SIDES.web);
  await storage.put(originalKey(id, "upload"), upload);
  await storage.put(originalKey(id, "web.jpg"), web);
  await storage.put(originalKey(id, "thumb.jpg"), await makeThumbnail(web, SIDES.thumb));
}

/** Stores one option at full size, with every smaller copy that pages ask for. */
export async function storeResult(
  result: ResultVersion,
  option: ResultOption,
  files: { jpg: Uint8Array; png: Uint8Array },
  addWatermark = (web: Uint8Array): Promise<Buffer> =>
    watermark(web, watermarkSubject(result.id, option), SIDES.watermarked),
): Promise<void> {
  const web = await makeWebCopy(files.jpg, SIDES.web);
  const watermarked = await addWatermark(web);
  const copies: [ResultCopy, Uint8Array][] = [
    ["full.jpg", files.jpg],
    ["full.png", files.png],
    ["web.jpg", web],
    ["thumb.jpg", await makeThumbnail(web, SIDES.thumb)],
    ["watermarked.jpg", watermarked],
    ["watermarked-thumb.jpg", await makeThumbnail(watermarked, SIDES.thumb)],
  ];
  await Promise.all(
    copies.map(([copy, bytes]) => getStorage().put(resultKey(result, option, copy), bytes)),
  );
}
