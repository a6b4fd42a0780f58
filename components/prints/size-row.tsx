import { clsx } from "clsx";
import type { ReactElement } from "react";
import { Stepper } from "@/components/ui/stepper";
import { type Cents, formatCents } from "@/lib/domain/money/money";
import { MAX_COPIES, PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { LookControls } from "./look-controls";
import { plainLook, type PrintLine, type PrintSubject } from "./print-choices";
import { PrintMockup } from "./print-mockup";
import { BlurAdvice, type SharperOption, SoftPrintWarning } from "./sharpness";

interface SizeRowProps {
  subject: PrintSubject;
  line: PrintLine;
  priceCents: Cents;
  sharper: SharperOption | null;
  onChange(change: Partial<PrintLine>): void;
}

export function SizeRow({
  subject,
  line,
  priceCents,
  sharper,
  onChange,
}: SizeRowProps): ReactElement {
  const product = PRINT_PRODUCTS[line.sku];
  const isChosen = line.copies > 0;
  const needsBorder = plainLook(line.sku, subject.size).fit === "border";
  return (
    <li
      aria-label={product.name}
      className={clsx("card space-y-3 border-2 p-3 sm:p-3", isChosen && "border-brand")}
    >
      <div className="flex items-center gap-4">
        <PrintMockup
          subject={subject}
          look={line}
          onMove={isChosen ? (cropPosition) => onChange({ cropPosition }) : undefined}
          className="w-28 sm:w-36"
        />
        <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-2">
          <div>
            <h4 className="font-semibold">{product.name}</h4>
            <p className="text-muted text-sm">
              {product.millimetres.width} × {product.millimetres.height} mm ·{" "}
              {formatCents(priceCents)} each
            </p>
            <SoftPrintWarning detail={subject.detail} look={line} sharper={sharper} />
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
        <>
          <LookControls size={subject.size} look={line} onChange={onChange} />
          {needsBorder && (
            <p role="status" className="text-muted text-sm">
              {line.fit === "border"
                ? "Filling this size could cut someone off, so we have kept the whole photo."
                : "Please check in the picture that nobody is cut off."}
            </p>
          )}
          <BlurAdvice
            detail={subject.detail}
            isGenerated={subject.isGenerated}
            look={line}
            sharper={sharper}
          />
        </>
      )}
    </li>
  );
}
