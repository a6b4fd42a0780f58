import { clsx } from "clsx";
import type { ReactElement } from "react";
import { Segmented } from "@/components/ui/segmented";
import { Stepper } from "@/components/ui/stepper";
import { formatCents } from "@/lib/domain/money";
import { MAX_COPIES, PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { layOutPrint, type PrintFit, SHARP_PRINT_DPI } from "@/lib/domain/prints/layout";
import { PaperPreview } from "./paper-preview";
import type { PrintLine, PrintSubject } from "./print-choices";

const FITS: Record<PrintFit, string> = {
  crop: "Fill the paper",
  border: "Whole photo with a white border",
};

interface SizeRowProps {
  subject: PrintSubject;
  line: PrintLine;
  onChange(change: Partial<PrintLine>): void;
}

export function SoftPrintWarning({ subject, line }: Omit<SizeRowProps, "onChange">): ReactElement {
  const { dpi } = layOutPrint(subject.detail, PRINT_PRODUCTS[line.sku], line);
  if (dpi >= SHARP_PRINT_DPI)
    return <p className="text-good text-sm">{dpi} dpi: sharp at this size</p>;
  return (
    <p className="text-warn text-sm font-semibold">
      Only {dpi} dpi: this print may look blurry up close
    </p>
  );
}

export function SizeRow({ subject, line, onChange }: SizeRowProps): ReactElement {
  const product = PRINT_PRODUCTS[line.sku];
  const { source } = layOutPrint(subject.size, product, line);
  const isChosen = line.copies > 0;
  const isTrimmed = source.width < subject.size.width || source.height < subject.size.height;

  return (
    <li
      aria-label={product.name}
      className={clsx("card space-y-3 border-2 p-3 sm:p-3", isChosen && "border-brand")}
    >
      <div className="flex items-center gap-4">
        <PaperPreview
          subject={subject}
          line={line}
          onMove={isChosen ? (cropPosition) => onChange({ cropPosition }) : undefined}
          className="w-24 sm:w-32"
        />
        <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-2">
          <div>
            <h4 className="font-semibold">{product.name}</h4>
            <p className="text-muted text-sm">
              {product.millimetres.width} × {product.millimetres.height} mm ·{" "}
              {formatCents(product.priceCents)} each
            </p>
            <SoftPrintWarning subject={subject} line={line} />
          </div>
          <Stepper
            label={`copies of the ${product.name}`}
            value={line.copies}
            min={0}
            max={MAX_COPIES}
            onChange={(copies) => onChange({ copies })}
          />
        </div>
      </div>
      {isChosen && (
        <Segmented
          label="Framing"
          choices={FITS}
          value={line.fit}
          onChange={(fit) => onChange({ fit })}
        />
      )}
      {isChosen && isTrimmed && (
        <label className="flex items-center gap-3 text-sm font-semibold">
          Move the crop
          <input
            type="range"
            min={0}
            max={1}
            step={0.02}
            value={line.cropPosition}
            onChange={(event) => onChange({ cropPosition: event.target.valueAsNumber })}
            className="h-8 min-w-0 grow"
          />
        </label>
      )}
    </li>
  );
}
