import { longSideOf } from "@/lib/domain/size";
import { ShopError } from "@/lib/domain/errors";
import { MAX_FACES_SHOWN } from "@/lib/domain/results/report";
import { cutFace } from "@/lib/imaging/studio/views";
import { collectBytes } from "@/lib/runtime/streams";
import { fileOf, JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { originalKey } from "@/lib/use-cases/files/storage-keys";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import type { Caller } from "@/lib/use-cases/users/logins";
import { hideCopies } from "./hide-copies";
import { needsWatermark } from "./result-files";
import { webCopyOf } from "./web-copies";

const LARGEST_SIDE = 160;
/** Of the photo's long side, or the face of a small portrait would be as good as the portrait. */
const LARGEST_SHARE = 1 / 4;

/** A small crop without a watermark. The engine chose its place, and nobody can move it. */
export async function getFace(
  caller: Caller,
  id: string,
  number: string,
  side: "before" | "after",
): Promise<ServedFile> {
  const photo = await findVisiblePhoto(caller, id);
  const face = photo.report?.faces.slice(0, MAX_FACES_SHOWN)[Number(number) - 1];
  if (!face) throw new ShopError("not_found", "This photo has no such face.");
  const whole =
    side === "before"
      ? serveStored(originalKey(id, "web.jpg"), "original.jpg", JPEG)
      : await webCopyOf(photo, "option2", { isWhole: true });
  const pixels = Math.min(LARGEST_SIDE, Math.ceil(longSideOf(photo) * LARGEST_SHARE));
  return {
    fileName: `face-${number}-${side}.jpg`,
    contentType: JPEG,
    tag: `${whole.tag}-${photo.version}-${needsWatermark(photo)}-face-${number}`,
    async open() {
      const clean = await collectBytes((await whole.open()).stream);
      const shown = side === "before" ? clean : await hideCopies(clean, photo, "option2");
      return fileOf(await cutFace(shown, face, pixels));
    },
  };
}
