import { type Adjustments, framingOf, isAdjusted, toningOf } from "@/lib/domain/studio/adjustments";
import { adjustedCopy } from "@/lib/imaging/render/adjust";
import { sha256 } from "@/lib/runtime/secrets";
import { collectBytes } from "@/lib/runtime/streams";
import { fileOf, type ServedFile } from "./served-file";

/** A web copy with adjustments made as it is served. */
export function adjustedFile(file: ServedFile, adjustments: Adjustments): ServedFile {
  if (!isAdjusted(adjustments)) return file;
  return {
    ...file,
    tag: sha256(file.tag + JSON.stringify([framingOf(adjustments), toningOf(adjustments)])),
    async open() {
      const plain = await collectBytes((await file.open()).stream);
      return fileOf(await adjustedCopy(plain, adjustments));
    },
  };
}
