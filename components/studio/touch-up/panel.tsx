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
  showsOriginal: boolean;
}

/** A tool's picture, which takes all the room there is, and its few controls. */
export function Panel({
  picture,
  children,
}: {
  picture: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <div className="min-h-0 min-w-0 [grid-area:picture]">{picture}</div>
      <div
        data-tool-controls
        className="scroll-shades flex min-h-0 min-w-0 flex-col gap-1 px-3 py-1 [grid-area:controls] *:shrink-0 landscape:gap-3"
      >
        {children}
      </div>
    </>
  );
}

/** Controls that share a line on an upright screen. */
export function ControlRow({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex gap-3 text-sm portrait:items-center landscape:flex-col">{children}</div>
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
