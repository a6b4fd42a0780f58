import type { ReactElement } from "react";
import { Segmented } from "@/components/ui/segmented";
import { Slider } from "@/components/ui/slider";
import { FRAME_NAMES, PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { layOutPrint, type PrintFit } from "@/lib/domain/prints/layout";
import type { Size } from "@/lib/domain/size";
import type { PrintLook } from "./print-choices";

const FITS: Record<PrintFit, string> = {
  crop: "Fill the paper",
  border: "Whole photo with a white border",
};

interface LookControlsProps {
  size: Size;
  look: PrintLook;
  /** After payment. */
  isFrameFixed?: boolean;
  onChange(change: Partial<PrintLook>): void;
}

export function LookControls({
  size,
  look,
  isFrameFixed,
  onChange,
}: LookControlsProps): ReactElement {
  const { source } = layOutPrint(size, PRINT_PRODUCTS[look.sku], look);
  const isTrimmed = source.width < size.width || source.height < size.height;
  return (
    <div className="flex flex-col gap-3">
      {look.frame && !isFrameFixed && (
        <Segmented
          label="Frame color"
          choices={FRAME_NAMES}
          value={look.frame}
          onChange={(frame) => onChange({ frame })}
        />
      )}
      <Segmented
        label="Framing"
        choices={FITS}
        value={look.fit}
        onChange={(fit) => onChange({ fit })}
      />
      {isTrimmed && (
        <label className="flex items-center gap-3 text-sm font-semibold">
          Move the crop
          <Slider
            min={0}
            max={1}
            step={0.02}
            value={look.cropPosition}
            onChange={(cropPosition) => onChange({ cropPosition })}
            className="h-8 min-w-0 grow"
          />
        </label>
      )}
    </div>
  );
}
