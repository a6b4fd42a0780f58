"use client";

import { type ReactNode, useState } from "react";
import { Segmented } from "@/components/ui/segmented";
import { previewedTry } from "@/lib/client/studio/rebuild-queries";
import { marksWithout, strokesOnTry } from "@/lib/domain/studio/edits";
import { BrushCanvas } from "./brush-canvas";
import { Panel, type PanelProps, wholeUrl } from "./panel";
import { useBrushSize } from "./use-brush-size";

const TOOLS = { mend: "Mend", move: "Move" };

export function RebuiltMendPanel(props: PanelProps): ReactNode {
  const { photo, studio, inHand } = props;
  const shown = previewedTry(studio);
  const [tool, setTool] = useState<keyof typeof TOOLS>("mend");
  const [radius, brushSizeField] = useBrushSize(shown?.size ?? photo);
  if (!shown) return null;

  const picture = (
    <BrushCanvas
      photo={{ ...photo, ...shown.size }}
      src={wholeUrl(props, "rebuilt")}
      brush={tool === "mend" ? tool : null}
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
    <Panel {...props} picture={picture}>
      <Segmented label="Tool" choices={TOOLS} value={tool} onChange={setTool} />
      <p className="text-muted -mt-1 text-sm">
        Paint over a mark, or a thing that the AI made up. Only the Rebuilt version changes.
      </p>
      {brushSizeField}
    </Panel>
  );
}
