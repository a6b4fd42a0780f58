import type { ResultOption } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import type { OutputFormat } from "@/lib/imaging/render/file-writer";
import type { RestoredSource, RestoreRequest } from "@/lib/imaging/render/restore-source";
import { inThread } from "@/lib/imaging/threads/in-thread";
import type { PhotoSource } from "./source";

type Encoded<F extends OutputFormat> = Size & { files: Record<F, Uint8Array> };

export interface RestoredPhoto<F extends OutputFormat> extends RestoredSource {
  options: Record<"option1" | "option2" | "option3", Encoded<F>> &
    Partial<Record<"colour" | "rebuilt", Encoded<F>>>;
}

interface Choices<F> extends Pick<RestoreRequest, "addsColour" | "guide" | "guideFraming"> {
  formats: readonly F[];
  onProgress?: OnProgress;
}

/**
 * Restores one upload, or a cut of it, at full size in a worker thread; calls wait their turn.
 * Rejects with a PhotoRefusal when the file is at fault.
 */
export async function restorePhoto<F extends OutputFormat>(
  upload: Uint8Array | PhotoSource,
  { onProgress, ...request }: Choices<F>,
): Promise<RestoredPhoto<F>> {
  const source = "file" in upload ? upload : { file: upload };
  const made: Partial<Record<ResultOption, Size & { files: object }>> = {};
  const restored = await inThread(
    "job",
    "restoreSource",
    { source, quality: "full", ...request },
    {
      onProgress,
      onFile({ options, format, bytes, size }) {
        for (const option of options)
          made[option] = { ...size, files: { ...made[option]?.files, [format]: bytes } };
      },
    },
  );
  return { ...restored, options: made as RestoredPhoto<F>["options"] };
}
