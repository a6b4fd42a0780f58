import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { TickBox } from "@/components/ui/tick-box";
import { type Inspected, preparedFrom } from "@/lib/client/upload/propose";
import type { Prepared } from "@/lib/client/upload/tray";
import { isLargeEnough, MIN_CUT_SIDE } from "@/lib/domain/prepare/cuts";
import { cutsOf, type Preparing, suggestEdits, TOOLS } from "@/lib/domain/prepare/edits";
import { CropTool } from "./crop-tool";
import { KEYBOARD_HINT_ID } from "./handle";
import { SheetTool } from "./sheet-tool";
import { PrintTool } from "./print-tool";

interface PrepareEditorProps {
  inspection: Inspected;
  earlier?: Prepared;
  onEdit(): void;
  /** Without an argument, the photo goes as it was chosen. */
  onConfirm(prepared?: Prepared): void;
}

export function PrepareEditor({
  inspection,
  earlier,
  onEdit,
  onConfirm,
}: PrepareEditorProps): ReactElement {
  const [edits, setEdits] = useState(() => earlier?.edits ?? suggestEdits(inspection));
  const cuts = cutsOf(edits, inspection);
  const isTooSmall = !cuts.every((cut) => isLargeEnough(cut, inspection));
  const shown = edits.leavesPiecesApart ? { ...inspection, joins: undefined } : inspection;

  function change(part: Partial<Preparing>): void {
    setEdits({ ...edits, ...part });
    onEdit();
  }

  return (
    <>
      <Segmented
        label="Tool"
        choices={TOOLS}
        value={edits.tool}
        onChange={(tool) => setEdits({ ...edits, tool })}
      />
      {edits.tool === "crop" && (
        <CropTool inspection={inspection} crop={edits.crop} onChange={(crop) => change({ crop })} />
      )}
      {edits.tool === "print" && (
        <PrintTool inspection={shown} cut={edits.print} onChange={(print) => change({ print })} />
      )}
      {edits.tool === "page" && (
        <SheetTool
          inspection={shown}
          cuts={edits.photos}
          onChange={(photos) => change({ photos })}
        />
      )}
      {inspection.joins && edits.tool !== "crop" && (
        <TickBox
          label="Join the torn pieces"
          checked={!edits.leavesPiecesApart}
          onTick={(isTicked) => change({ leavesPiecesApart: !isTicked })}
        />
      )}
      {isTooSmall && (
        <Notice tone="warn">A photo must be at least {MIN_CUT_SIDE} pixels wide and high.</Notice>
      )}
      <div className="bg-paper border-line sticky -bottom-4 -mb-4 flex items-center gap-3 border-t py-3 sm:-bottom-6 sm:-mb-6">
        <p className="text-muted hidden grow text-sm md:block">
          We keep your whole upload too.{" "}
          <span id={KEYBOARD_HINT_ID}>Arrow keys move a handle; with Shift, further.</span>
        </p>
        <Button
          variant="secondary"
          className="grow px-3 md:shrink-0 md:grow-0"
          onClick={() => onConfirm()}
        >
          Use Original
        </Button>
        <Button
          className="grow px-3 md:shrink-0 md:grow-0"
          disabled={cuts.length === 0 || isTooSmall}
          onClick={() => onConfirm(preparedFrom(edits, inspection))}
        >
          {cuts.length > 1 ? `Use ${cuts.length} Photos` : "Use This Photo"}
        </Button>
      </div>
    </>
  );
}
