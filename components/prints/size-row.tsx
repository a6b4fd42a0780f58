import { clsx } from "clsx";
import type { ReactElement } from "react";
import { Stepper } from "@/components/ui/stepper";
import { type Cents, formatCents } from "@/lib/domain/money/money";
import { MAX_COPIES, PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import type { PrintLine, PrintSubject } from "./print-choices";
import { PrintMockup } from "./print-mockup";
import { BlurAdvice, type SharperOption, SoftPrintWarning } from "./sharpness";

interface SizeRowProps {
  subject: PrintSubject;
  line: PrintLine;
  priceCents: Cents;
  sharper: SharperOption | null;
  onShow(): void;
  onCount(copies: number): void;
}

export function SizeRow(props: SizeRowProps): ReactElement {
  const { subject, line, priceCents, sharper, onShow, onCount } = props;
  const { name } = PRINT_PRODUCTS[line.sku];
  const isChosen = line.copies > 0;
  return (
    <li
      aria-label={name}
      className={clsx("card space-y-2 border-2 p-3 sm:p-3", isChosen && "border-brand")}
    >
      <div className="flex items-center gap-3">
        <button type="button" aria-label={`Show the ${name}`} onClick={onShow}>
          <PrintMockup subject={subject} look={line} className="w-14" />
        </button>
        <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-2 gap-y-1">
          <h4 className="w-full font-semibold">{name}</h4>
          <p className="tabular-nums">{formatCents(priceCents)}</p>
          <Stepper
            label={`copies of the ${name}`}
            value={line.copies}
            min={0}
            max={MAX_COPIES}
            onChange={onCount}
          />
        </div>
      </div>
      <SoftPrintWarning detail={subject.detail} look={line} sharper={sharper} />
      {isChosen && (
        <BlurAdvice
          detail={subject.detail}
          isGenerated={subject.isGenerated}
          look={line}
          sharper={sharper}
        />
      )}
    </li>
  );
}
