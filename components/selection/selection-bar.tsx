import type { ReactElement, ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import type { PhotoSelection } from "@/lib/client/selection/photo-selection";

interface SelectionBarProps {
  selection: PhotoSelection;
  /** A few words after the count. */
  note?: string;
  /** The buttons, the main one last. */
  children: ReactNode;
}

/** Put it before the photos, so that the keyboard need not pass them all to reach it. */
export function SelectionBar({ selection, note, children }: SelectionBarProps): ReactElement {
  const { ids } = selection;
  return (
    <section aria-label="Selection" className="selection-bar">
      <div className="mx-auto flex max-w-6xl gap-x-4 gap-y-1 px-4 max-sm:flex-col sm:items-center">
        <div className="flex min-h-10 grow items-center justify-between gap-2 sm:justify-start">
          <p role="status" className="leading-tight">
            <strong className="font-semibold">
              {ids.length > 0 ? `${ids.length} selected.` : "Select the photos that you want."}
            </strong>{" "}
            <span className="text-muted text-sm">{note}</span>
          </p>
          {ids.length > 0 && (
            <SmallButton
              variant="quiet"
              className="shrink-0 underline max-sm:-mr-3"
              onClick={() => selection.change(ids, false)}
            >
              Clear
            </SmallButton>
          )}
        </div>
        <div className="flex shrink-0 gap-2 *:px-3 *:last:grow sm:*:px-5">{children}</div>
      </div>
    </section>
  );
}
