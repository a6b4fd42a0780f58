import type { ReactNode } from "react";
import type { SelectedPhoto } from "@/lib/client/upload/tray-store";
import { cutSize, WHOLE_PICTURE } from "@/lib/domain/prepare/cuts";
import { advisePrintSize } from "@/lib/domain/prints/advice";
import { MAX_PAGES } from "@/lib/domain/photos/uploads";

/** What the customer should know of a scan before any work is done on it. */
export function PhotoAdvice({ findings, prepared, page }: SelectedPhoto): ReactNode {
  if (!findings) return null;
  const [smallest] = (prepared?.cuts ?? [WHOLE_PICTURE])
    .map((cut) => cutSize(cut, findings))
    .sort((first, second) => first.width * first.height - second.width * second.height);
  const { size, remedy } = advisePrintSize(smallest, findings.dpi);
  return (
    <div className="mt-1 space-y-1 text-sm">
      {findings.isNegative && <p>A negative. We will make it positive.</p>}
      <p className="font-semibold">{size}</p>
      {remedy && <p className="text-muted">{remedy}</p>}
      {page === MAX_PAGES && findings.pageCount > MAX_PAGES && (
        <p>We take only the first {MAX_PAGES} pages of a file.</p>
      )}
    </div>
  );
}
