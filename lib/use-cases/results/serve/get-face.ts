import type { PhotoRow } from "@/db/schema";
import { facesWithCrops } from "@/lib/domain/albums/faces";
import type { FaceQuery } from "@/lib/domain/schemas/studio";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import { longSideOf } from "@/lib/domain/size";
import { ShopError } from "@/lib/domain/errors";
import { cutFace } from "@/lib/imaging/studio/views";
import { collectBytes } from "@/lib/runtime/streams";
import { fileOf, JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { hostedKey } from "@/lib/use-cases/files/storage-keys";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { withLatestPreview } from "@/lib/use-cases/results/make/find-touch-up";
import { findTryOf } from "@/lib/use-cases/results/records/generated";
import type { Caller } from "@/lib/use-cases/users/logins";
import { hideCopies } from "./hide-copies";
import { needsWatermark } from "./result-files";
import { originalUnder, webCopyOf } from "./web-copies";

const LARGEST_SIDE = 160;
/** Of the photo's long side, or the face of a small portrait would be as good as the portrait. */
const LARGEST_SHARE = 1 / 4;

interface FaceOnPicture {
  face: CropBox | undefined;
  whole: ServedFile;
  /** What the picture's bytes must go through before they are cut. */
  hide?(clean: Uint8Array): Promise<Uint8Array>;
}

async function onRestored(
  photo: PhotoRow,
  index: number,
  side: FaceQuery["side"],
): Promise<FaceOnPicture> {
  if (side === "generated")
    throw new ShopError("invalid_request", "Only the Rebuilt version has a generated side.");
  const face = facesWithCrops(photo.report, !needsWatermark(photo))[index];
  if (side === "before") return { face, whole: await originalUnder(photo, "option2") };
  const whole = await webCopyOf(photo, "option2", { isWhole: true });
  return { face, whole, hide: (clean) => hideCopies(clean, photo, "option2") };
}

async function onRebuilt(
  stored: PhotoRow,
  index: number,
  side: FaceQuery["side"],
): Promise<FaceOnPicture> {
  const photo = await withLatestPreview(stored);
  const rebuild = await findTryOf(photo);
  const face = rebuild.faces[index]?.box;
  if (side === "after")
    return { face, whole: await webCopyOf(photo, "rebuilt", { isWhole: true }) };
  if (side === "before") return { face, whole: await originalUnder(photo, "rebuilt") };
  return {
    face,
    whole: serveStored(hostedKey(rebuild, "reply"), "generated.png", "image/png"),
  };
}

/** A small crop without a watermark. Of Restored, the engine chose its place, and nobody can move it. */
export async function getFace(
  caller: Caller,
  id: string,
  number: string,
  { side, option }: FaceQuery,
): Promise<ServedFile> {
  const photo = await findVisiblePhoto(caller, id);
  const find = option === "rebuilt" ? onRebuilt : onRestored;
  const { face, whole, hide } = await find(photo, Number(number) - 1, side);
  if (!face) throw new ShopError("not_found", "This photo has no such face.");
  const pixels = Math.min(LARGEST_SIDE, Math.ceil(longSideOf(photo) * LARGEST_SHARE));
  return {
    fileName: `face-${number}-${side}.jpg`,
    contentType: JPEG,
    tag: `${whole.tag}-${photo.version}-${needsWatermark(photo)}-face-${number}`,
    async open() {
      const clean = await collectBytes((await whole.open()).stream);
      return fileOf(await cutFace(hide ? await hide(clean) : clean, face, pixels));
    },
  };
}
