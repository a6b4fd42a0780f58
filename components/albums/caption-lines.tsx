import type { ReactElement } from "react";
import { type Caption, whenAndWhere } from "@/lib/domain/albums/caption";

/** The lines under a photo's name in a grid. */
export function CaptionLines({ caption }: { caption: Caption }): ReactElement {
  // Without a title, the people are the name.
  const lines = [caption.title && caption.people.join(", "), whenAndWhere(caption)];
  return (
    <>
      {lines.map(
        (line, index) =>
          line && (
            <p key={index} dir="auto" className="text-muted line-clamp-2 wrap-anywhere">
              {line}
            </p>
          ),
      )}
    </>
  );
}
