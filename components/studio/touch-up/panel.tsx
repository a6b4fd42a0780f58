import type { ReactElement, ReactNode } from "react";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { previewedTry } from "@/lib/client/studio/rebuild-queries";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import type { EditsInHand } from "@/lib/client/studio/use-edits";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/results/options";

export interface PanelProps {
  photo: Restoration;
  studio: Studio;
  inHand: EditsInHand;
  /** The picture that is cropped and toned. */
  shown: "option2" | "rebuilt";
  foot: ReactNode;
  showsOriginal: boolean;
}

/** Only the tools scroll. The picture takes the room that they and the foot can spare. */
export function Panel({
  foot,
  picture,
  children,
}: Pick<PanelProps, "foot"> & { picture: ReactNode; children: ReactNode }): ReactElement {
  return (
    <>
      <div className="min-w-0 landscape:flex-1">{picture}</div>
      <div className="flex min-h-0 flex-col portrait:grow landscape:w-[min(20rem,50%)]">
        <div className="scroll-shades -mx-2 flex min-h-12 grow basis-0 flex-col gap-3 p-2 pt-1 *:shrink-0">
          {children}
        </div>
        {foot}
      </div>
    </>
  );
}

/** Strokes, hints and crops are placed on the whole picture, as it was scanned or generated. */
export function wholeUrl(
  { photo, studio, showsOriginal }: PanelProps,
  option: ResultOption,
): string {
  if (!showsOriginal) return previewUrl(photo, studio, option, true);
  if (option !== "rebuilt") return originalUrl(photo.id, { size: "web" });
  return `${originalUrl(photo.id, { size: "web", option })}&state=${previewedTry(studio)?.id}`;
}
