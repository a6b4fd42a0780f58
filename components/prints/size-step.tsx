"use client";

import { type ReactElement, type Ref, useRef } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { SelectField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { usePrices } from "@/lib/client/cart/price-queries";
import { bestToPrint, detailOfOption, printableOptions } from "@/lib/domain/prints/best-option";
import { PRINT_KIND_NAMES, type PrintKind, type PrintSku } from "@/lib/domain/prints/catalogue";
import { SHIPPING_COUNTRIES_TEXT } from "@/lib/domain/prints/recipient";
import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/results/options";
import { CropControls, FrameChoice } from "./look-controls";
import { plainLook, priceOfLine, type PrintLook, type PrintSubject } from "./print-choices";
import { PrintOnWall } from "./print-on-wall";
import { SizeRow } from "./size-row";
import type { PrintChoices } from "./use-adding-prints";
import type { PrintLines } from "./use-print-lines";

const KIND_NOTES: Record<PrintKind, string> = {
  paper: "Printed on photo or poster paper.",
  framed: "A fine art print in a wooden frame, ready to hang.",
  canvas: "Stretched on a wooden frame. The picture's edges are mirrored around the sides.",
};

interface SizeStepProps extends Pick<PrintChoices, "photo" | "option"> {
  subject: PrintSubject;
  lines: PrintLines;
  /** On a phone the sizes lie below the first screen. */
  sizesRef: Ref<HTMLDivElement>;
  onShowSizes(): void;
  onOptionChange(option: ResultOption): void;
}

function VersionChoice(props: SizeStepProps): ReactElement | null {
  const { photo, option, subject, onOptionChange } = props;
  const options = printableOptions(photo);
  if (options.length < 2) return null;
  return (
    <SelectField
      label="Version to print"
      value={option}
      onChange={(event) => onOptionChange(event.target.value as ResultOption)}
    >
      {options.map((choice) => (
        <option key={choice} value={choice}>
          {OPTION_DETAILS[choice].name}
          {choice === bestToPrint(photo) && !subject.isGenerated && " (prints best)"}
        </option>
      ))}
    </SelectField>
  );
}

export function SizeStep(props: SizeStepProps): ReactElement {
  const { photo, option, subject, lines, sizesRef, onShowSizes, onOptionChange } = props;
  const { kinds, kind, shown } = lines;
  const prices = usePrices();
  const wall = useRef<HTMLElement>(null);
  if (!shown) return <Notice>Prints are not on sale just now.</Notice>;

  const best = bestToPrint(photo);
  const sharper = {
    name: OPTION_DETAILS[best].name,
    detail: detailOfOption(photo, best),
    choose: () => onOptionChange(best),
  };
  const kindNames = Object.fromEntries(
    kinds.map((offered) => [offered, PRINT_KIND_NAMES[offered]]),
  ) as Record<PrintKind, string>;
  const needsBorder = plainLook(shown.sku, subject.size).fit === "border";
  const changeLook = (change: Partial<PrintLook>): void => lines.change(shown.sku, change);

  function showOnWall(sku: PrintSku): void {
    lines.show(sku);
    wall.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="grid items-start gap-x-6 gap-y-3 sm:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-2">
        <PrintOnWall
          ref={wall}
          subject={subject}
          look={shown}
          badge={<GeneratedBadge picture={photo.resultSizes[option]} />}
          onMove={(cropPosition) => changeLook({ cropPosition })}
        />
        <p className="text-muted -mt-2 text-center text-sm">
          {!photo.isPaid && "The watermark is not printed. "}
          <button type="button" className="link py-1 sm:hidden" onClick={onShowSizes}>
            See all sizes
          </button>
        </p>
        <FrameChoice look={shown} onChange={changeLook} />
        <details>
          <summary className="py-2 font-semibold">Change the crop or version</summary>
          <div className="space-y-3 pt-1">
            <CropControls size={subject.size} look={shown} onChange={changeLook} />
            {needsBorder && (
              <p role="status" className="text-muted text-sm">
                {shown.fit === "border"
                  ? "Filling this size could cut someone off, so we have kept the whole photo."
                  : "Please check in the picture that nobody is cut off."}
              </p>
            )}
            <VersionChoice {...props} />
          </div>
        </details>
      </div>
      <div ref={sizesRef} className="flex min-w-0 scroll-mt-4 flex-col gap-3">
        <Segmented
          label="Kind of print"
          choices={kindNames}
          value={kind}
          onChange={lines.setKind}
        />
        <ul className="space-y-2">
          {lines.listed.map((line) => (
            <SizeRow
              key={line.sku}
              subject={subject}
              line={line}
              priceCents={priceOfLine(prices, { ...line, copies: 1 })}
              sharper={option === best || subject.isGenerated ? null : sharper}
              onShow={() => showOnWall(line.sku)}
              onCount={(copies) => lines.change(line.sku, { copies })}
            />
          ))}
        </ul>
        <p className="text-muted text-sm">
          {KIND_NOTES[kind]} We ship to {SHIPPING_COUNTRIES_TEXT}.
        </p>
      </div>
    </div>
  );
}
