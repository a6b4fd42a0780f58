import type { ResultOption } from "@/lib/domain/photos/photos";
import type { Size } from "@/lib/domain/size";
import {
  type CropBox,
  framingOf,
  isAdjusted,
  NO_ADJUSTMENTS,
  toningOf,
} from "@/lib/domain/studio/adjustments";
import { getSecret } from "@/lib/env";
import { makeWatermarkedCopy } from "@/lib/imaging/previews/watermark";
import {
  makeThumbnail,
  makeWebCopy,
  type PreviewSource,
  SIDES,
} from "@/lib/imaging/previews/web-copy";
import { adjustedCopy } from "@/lib/imaging/render/adjust";
import { checkSoldFiles } from "@/lib/imaging/render/check-sold-files";
import { getStorage, readStored } from "@/lib/providers/storage";
import { sign } from "@/lib/runtime/secrets";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import {
  originalKey,
  type ResultCopy,
  resultKey,
  type ResultVersion,
} from "@/lib/use-cases/files/storage-keys";

/** The pattern comes from a secret, so nobody can draw it again and subtract it. */
export function watermarkSeed(subject: string): string {
  return sign(getSecret(), `watermark:${subject}`);
}

export async function watermark(
  source: PreviewSource,
  subject: string,
  faces?: CropBox[],
): Promise<Buffer> {
  const seed = watermarkSeed(subject);
  return makeWatermarkedCopy(source, {
    maxSide: SIDES.watermarked,
    seed,
    faces,
    text: (await readShopIdentity()).name,
  });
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

/** Every file that is sold passes through here, after its previews. */
export async function storeFullSize(
  result: ResultVersion,
  option: ResultOption,
  { jpg, png, unadjusted }: Record<"jpg" | "png", Uint8Array> & { unadjusted?: Uint8Array },
  size: Size,
): Promise<void> {
  await checkSoldFiles(await readStored(resultKey(result, option, "web.jpg")), { jpg, png }, size);
  await getStorage().put(resultKey(result, option, "full.jpg"), jpg);
  await getStorage().put(resultKey(result, option, "full.png"), png);
  if (unadjusted) await getStorage().put(resultKey(result, option, "unadjusted.jpg"), unadjusted);
}

/** Stores an option's web copy, with every smaller one that pages ask for. */
export async function storePreviews(
  result: ResultVersion,
  option: ResultOption,
  plain: { web: Uint8Array; watermarked: Uint8Array },
  adjustments = NO_ADJUSTMENTS,
): Promise<void> {
  const web = await adjustedCopy(plain.web, adjustments);
  const watermarked = await adjustedCopy(plain.watermarked, adjustments);
  const copies: [ResultCopy, Uint8Array][] = [
    ["web.jpg", web],
    ["thumb.jpg", await makeThumbnail(web, SIDES.thumb)],
    ["watermarked.jpg", watermarked],
    ["watermarked-thumb.jpg", await makeThumbnail(watermarked, SIDES.thumb)],
  ];
  if (isAdjusted(framingOf(adjustments))) {
    const toning = toningOf(adjustments);
    copies.push(
      ["whole-web.jpg", await adjustedCopy(plain.web, toning)],
      ["whole-watermarked.jpg", await adjustedCopy(plain.watermarked, toning)],
    );
  }
  await Promise.all(
    copies.map(([copy, bytes]) => getStorage().put(resultKey(result, option, copy), bytes)),
  );
}
