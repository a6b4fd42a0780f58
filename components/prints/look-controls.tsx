import type { ReactElement, ReactNode } from "react";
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

interface LookProps {
  look: PrintLook;
  onChange(change: Partial<PrintLook>): void;
}

export function FrameChoice({ look, onChange }: LookProps): ReactNode {
  return (
    look.frame && (
      <Segmented
        label="Frame color"
        className="shrink-0"
        choices={FRAME_NAMES}
        value={look.frame}
        onChange={(frame) => onChange({ frame })}
      />
    )
  );
}

export function CropControls({ size, look, onChange }: LookProps & { size: Size }): ReactElement {
  const { source } = layOutPrint(size, PRINT_PRODUCTS[look.sku], look);
  const isTrimmed = source.width < size.width || source.height < size.height;
  return (
    <div className="flex flex-col gap-3">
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
