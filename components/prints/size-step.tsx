"use client";

import { type ReactElement, useState } from "react";
import { SelectField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { usePrices } from "@/lib/client/cart/price-queries";
import { cheapestPrint } from "@/lib/domain/money/price-list";
import { bestToPrint, detailOfOption, printableOptions } from "@/lib/domain/prints/best-option";
import {
  PRINT_KIND_NAMES,
  PRINT_PRODUCTS,
  type PrintKind,
  type PrintSku,
} from "@/lib/domain/prints/catalogue";
import { SHIPPING_COUNTRIES_TEXT } from "@/lib/domain/prints/recipient";
import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import type { PrintLine, PrintSubject } from "./print-choices";
import { SizeRow } from "./size-row";
import type { PrintChoices } from "./use-adding-prints";

const KIND_NOTES: Record<PrintKind, string> = {
  paper: "Printed on photo or poster paper.",
  framed: "A fine art print in a wooden frame, ready to hang.",
  canvas: "Stretched on a wooden frame. The picture's edges are mirrored around the sides.",
};

interface SizeStepProps extends Omit<PrintChoices, "parcels"> {
  subject: PrintSubject;
  firstKind: PrintKind;
  onOptionChange(option: ResultOption): void;
  onLineChange(sku: PrintSku, change: Partial<PrintLine>): void;
}

export function SizeStep({
  photo,
  option,
  subject,
  lines,
  firstKind,
  onOptionChange,
  onLineChange,
}: SizeStepProps): ReactElement {
  const prices = usePrices();
  const kinds = (Object.keys(PRINT_KIND_NAMES) as PrintKind[]).filter(
    (kind) => cheapestPrint(prices, kind) !== null,
  );
  const [kind, setKind] = useState(kinds.includes(firstKind) ? firstKind : kinds[0]);
  if (kinds.length === 0) return <Notice>Prints are not on sale just now.</Notice>;

  const options = printableOptions(photo);
  const best = bestToPrint(photo);
  const sharper = {
    name: OPTION_DETAILS[best].name,
    detail: detailOfOption(photo, best),
    choose: () => onOptionChange(best),
  };
  const kindNames = Object.fromEntries(
    kinds.map((offered) => [offered, PRINT_KIND_NAMES[offered]]),
  ) as Record<PrintKind, string>;

  return (
    <>
      {options.length > 1 && (
        <SelectField
          label="Version to print"
          value={option}
          onChange={(event) => onOptionChange(event.target.value as ResultOption)}
        >
          {options.map((choice) => (
            <option key={choice} value={choice}>
              {OPTION_DETAILS[choice].name}
              {choice === best && !subject.isGenerated && " (prints best)"}
            </option>
          ))}
        </SelectField>
      )}
      <Segmented label="Kind of print" choices={kindNames} value={kind} onChange={setKind} />
      <p className="text-muted">
        {KIND_NOTES[kind]} {!photo.isPaid && "The watermark is not printed."}
      </p>
      <ul className="space-y-3">
        {lines.map((line) => {
          const priceCents = prices.prints[line.sku];
          if (priceCents === null || PRINT_PRODUCTS[line.sku].kind !== kind) return null;
          return (
            <SizeRow
              key={line.sku}
              subject={subject}
              line={line}
              priceCents={priceCents}
              sharper={option === best || subject.isGenerated ? null : sharper}
              onChange={(change) => onLineChange(line.sku, change)}
            />
          );
        })}
      </ul>
      <p className="text-muted text-sm">We ship to {SHIPPING_COUNTRIES_TEXT}.</p>
    </>
  );
}
