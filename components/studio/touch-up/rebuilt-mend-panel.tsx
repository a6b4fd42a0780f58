"use client";

import type { ReactNode } from "react";
import { previewedTry } from "@/lib/client/studio/rebuild-queries";
import { marksWithout, strokesOnTry } from "@/lib/domain/studio/edits";
import { BrushCanvas } from "./brush-canvas";
import { ControlRow, Panel, type PanelProps, wholeUrl } from "./panel";
import { useBrushSize } from "./use-brush-size";

export function RebuiltMendPanel(props: PanelProps): ReactNode {
  const { photo, studio, inHand } = props;
  const shown = previewedTry(studio);
  const [radius, brushSizeField] = useBrushSize(shown?.size ?? photo);
  if (!shown) return null;

  const picture = (
    <BrushCanvas
      photo={shown.size}
      src={wholeUrl(props, "rebuilt")}
      look="stage"
      turns={inHand.edits.rebuiltTurns}
      hint="Paint over a mark, or a thing that the AI made up."
      brush="mend"
      radius={radius}
      isTapping={false}
      shownStrokes={marksWithout(
        strokesOnTry(inHand.edits, shown.id),
        studio.touchUp.edits.rebuiltStrokes,
      )}
      onStroke={(stroke) => inHand.addRebuiltStroke(stroke, shown)}
    />
  );
  return (
    <Panel picture={picture}>
      <ControlRow>{brushSizeField}</ControlRow>
    </Panel>
  );
}
