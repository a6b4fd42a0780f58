import type { ReactElement, ReactNode } from "react";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import type { EditsInHand } from "@/lib/client/studio/use-edits";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/results/options";
import type { SmallChange } from "@/lib/domain/studio/edit-change";

export interface PanelProps {
  photo: Restoration;
  studio: Studio;
  inHand: EditsInHand;
  /** Makes sure that the option she will get shows this change. */
  followWork(change: SmallChange): void;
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

/** Strokes, hints and crops are placed on the whole photo, as it was scanned. */
export function wholeUrl(
  { photo, studio, showsOriginal }: PanelProps,
  option: ResultOption,
): string {
  return showsOriginal
    ? originalUrl(photo.id, { size: "web" })
    : previewUrl(photo, studio, option, true);
}
