import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import type { Inspected } from "@/lib/client/upload/propose";
import type { Cut } from "@/lib/domain/prepare/cuts";
import { suggestEdits } from "@/lib/domain/prepare/edits";
import { turnQuad } from "@/lib/domain/prepare/geometry";
import { CutPreview } from "./cut-preview";
import { OutlineStage } from "./outline-stage";
import { ToolLayout } from "./stage";
import { TurnButtons } from "./turn-buttons";

interface PrintToolProps {
  inspection: Inspected;
  cut: Cut;
  onChange(cut: Cut): void;
}

export function PrintTool({ inspection, cut, onChange }: PrintToolProps): ReactElement {
  return (
    <ToolLayout
      stage={<OutlineStage inspection={inspection} cuts={[cut]} selected={0} onChange={onChange} />}
    >
      <p>
        {inspection.print
          ? "We found your print. If a corner is off, drag it into place."
          : "We could not see the edges of a print. Drag each handle to one of its corners."}
      </p>
      <CutPreview
        pixels={inspection.pixels}
        cut={cut}
        joins={inspection.joins}
        alt="The print, flattened"
        className="h-44 w-full"
      />
      <TurnButtons onTurn={(quarter) => onChange(turnQuad(cut, quarter))} />
      <SmallButton onClick={() => onChange(suggestEdits(inspection).print)}>Reset</SmallButton>
    </ToolLayout>
  );
}
