import type { ResultOption } from "@/lib/domain/restorations";
import { getSecret } from "@/lib/env";
import { makeWatermarkedCopy } from "@/lib/imaging/previews/watermark";
import {
  makeThumbnail,
  makeWebCopy,
  type PreviewSource,
  SIDES,
} from "@/lib/imaging/previews/web-copy";
import { getStorage } from "@/lib/providers/storage";
import { sign } from "@/lib/runtime/secrets";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import { originalKey, type ResultCopy, resultKey, type ResultVersion } from "../files/storage-keys";

/** The pattern comes from a secret, so nobody can draw it again and subtract it. */
export function watermarkSeed(subject: string): string {
  return sign(getSecret(), `watermark:${subject}`);
}

export async function watermark(
  source: PreviewSource,
  subject: string,
  maxSide: number,
): Promise<Buffer> {
  const seed = watermarkSeed(subject);
  return makeWatermarkedCopy(source, { maxSide, seed, text: (await readShopIdentity()).name });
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

export async function storeFullSize(
  result: ResultVersion,
  option: ResultOption,
  { jpg, png }: Record<"jpg" | "png", Uint8Array>,
): Promise<void> {
  await getStorage().put(resultKey(result, option, "full.jpg"), jpg);
  await getStorage().put(resultKey(result, option, "full.png"), png);
}

/** Stores an option's web copy, with every smaller one that pages ask for. */
export async function storePreviews(
  result: ResultVersion,
  option: ResultOption,
  web: Uint8Array,
  addWatermark = (): Promise<Buffer> =>
    watermark(web, watermarkSubject(result.id, option), SIDES.watermarked),
): Promise<void> {
  const watermarked = await addWatermark();
  const copies: [ResultCopy, Uint8Array][] = [
    ["web.jpg", web],
    ["thumb.jpg", await makeThumbnail(web, SIDES.thumb)],
    ["watermarked.jpg", watermarked],
    ["watermarked-thumb.jpg", await makeThumbnail(watermarked, SIDES.thumb)],
  ];
  await Promise.all(
    copies.map(([copy, bytes]) => getStorage().put(resultKey(result, option, copy), bytes)),
  );
}
