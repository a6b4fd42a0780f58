import { PlusIcon, RotateCwIcon, XIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton, SmallButton } from "@/components/ui/button";
import type { Inspected } from "@/lib/client/upload/propose";
import { type Cut, MAX_CUTS } from "@/lib/domain/prepare/cuts";
import { boxCorners, turnQuad } from "@/lib/domain/prepare/geometry";
import { CutPreview } from "./cut-preview";
import { OutlineStage } from "./outline-stage";
import { ToolLayout } from "./stage";

interface SheetToolProps {
  inspection: Inspected;
  cuts: Cut[];
  onChange(cuts: Cut[]): void;
}

/** It keeps its row, so that the next photo does not slide under the finger. */
interface LeftOut {
  cut: Cut;
  row: number;
}

interface LeftOutRowProps {
  pixels: ImageData;
  cut: Cut;
  canUndo: boolean;
  onUndo(): void;
}

function LeftOutRow({ pixels, cut, canUndo, onUndo }: LeftOutRowProps): ReactElement {
  return (
    // Undo stands clear of where the second tap of a double tap lands.
    <li className="border-line flex items-center gap-3 rounded-xl border-2 border-dashed p-1 pr-12">
      <CutPreview pixels={pixels} cut={cut} alt="" className="size-14 opacity-50" />
      <span className="text-muted grow text-sm">Left out</span>
      <SmallButton autoFocus disabled={!canUndo} onClick={onUndo}>
        Undo
      </SmallButton>
    </li>
  );
}

export function SheetTool({ inspection, cuts, onChange }: SheetToolProps): ReactElement {
  const [chosen, setChosen] = useState(0);
  const [leftOut, setLeftOut] = useState<LeftOut[]>([]);
  const selected = Math.min(chosen, cuts.length - 1);
  const foundCount = inspection.photos.length;
  const replace = (index: number, cut: Cut): void =>
    onChange(cuts.map((other, at) => (at === index ? cut : other)));

  function add(): void {
    onChange([...cuts, boxCorners(0.3, 0.3, 0.7, 0.7)]);
    setChosen(cuts.length);
  }

  const indexAt = (row: number): number => row - leftOut.filter((gone) => gone.row < row).length;

  function putBack(gone: LeftOut): void {
    const index = indexAt(gone.row);
    onChange([...cuts.slice(0, index), gone.cut, ...cuts.slice(index)]);
    setLeftOut(leftOut.filter((other) => other !== gone));
    setChosen(index);
  }

  function reset(): void {
    onChange(inspection.photos);
    setLeftOut([]);
  }

  function remove(row: number): void {
    const index = indexAt(row);
    setLeftOut([...leftOut, { cut: cuts[index], row }]);
    onChange(cuts.filter((_, at) => at !== index));
    if (index < selected) setChosen(selected - 1);
  }

  function renderRow(row: number): ReactElement {
    const gone = leftOut.find((other) => other.row === row);
    if (gone)
      return (
        <LeftOutRow
          key={row}
          pixels={inspection.pixels}
          cut={gone.cut}
          canUndo={cuts.length < MAX_CUTS}
          onUndo={() => putBack(gone)}
        />
      );
    const index = indexAt(row);
    const cut = cuts[index];
    return (
      <li
        key={row}
        className="border-line has-aria-pressed:border-brand has-aria-pressed:bg-brand-soft flex items-center rounded-xl border-2 bg-white p-1"
      >
        <button
          type="button"
          aria-pressed={index === selected}
          className="flex grow items-center gap-3 rounded-lg font-semibold"
          onClick={() => setChosen(index)}
        >
          <CutPreview
            pixels={inspection.pixels}
            cut={cut}
            joins={inspection.joins}
            alt=""
            className="size-14"
          />
          Photo {index + 1}
        </button>
        <IconButton
          label={`Rotate photo ${index + 1}`}
          onClick={() => replace(index, turnQuad(cut, 1))}
        >
          <RotateCwIcon />
        </IconButton>
        <IconButton label={`Leave out photo ${index + 1}`} onClick={() => remove(row)}>
          <XIcon />
        </IconButton>
      </li>
    );
  }

  const stage = (
    <OutlineStage
      inspection={inspection}
      cuts={cuts}
      selected={selected}
      onSelect={setChosen}
      onChange={(cut) => replace(selected, cut)}
    />
  );
  return (
    <ToolLayout stage={stage}>
      <p>
        {foundCount > 0
          ? `We found ${foundCount} photos. Each is restored and priced on its own. Choose one to move its corners.`
          : "We found no separate photos here. Add each one, then drag its corners into place."}
      </p>
      <ul aria-label="Photos on this page" className="space-y-2 empty:hidden">
        {Array.from({ length: cuts.length + leftOut.length }, (_, row) => renderRow(row))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <SmallButton disabled={cuts.length >= MAX_CUTS} onClick={add}>
          <PlusIcon /> Add a Photo
        </SmallButton>
        <SmallButton onClick={reset}>Reset</SmallButton>
      </div>
      <p className="text-muted text-sm">
        If you later delete one of these photos, we delete our copy of the whole page too.
      </p>
    </ToolLayout>
  );
}
