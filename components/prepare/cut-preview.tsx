import { clsx } from "clsx";
import { type ReactElement, useDeferredValue, useMemo } from "react";
import { drawCut } from "@/lib/client/upload/cut-preview";
import type { Cut } from "@/lib/domain/prepare/cuts";
import type { Join } from "@/lib/domain/prepare/joins";

interface CutPreviewProps {
  pixels: ImageData;
  cut: Cut;
  joins?: Join[];
  alt: string;
  className: string;
}

export function CutPreview({ pixels, cut, joins, alt, className }: CutPreviewProps): ReactElement {
  const settledCut = useDeferredValue(cut);
  const source = useMemo(() => drawCut(pixels, settledCut, joins), [pixels, settledCut, joins]);
  return (
    <img
      src={source}
      alt={alt}
      className={clsx("bg-mat shrink-0 rounded-lg object-contain", className)}
    />
  );
}
