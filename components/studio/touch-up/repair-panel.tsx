"use client";

import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { TickBox } from "@/components/ui/tick-box";
import { repairsUrl } from "@/lib/client/studio/studio-queries";
import type { Brush, Stroke } from "@/lib/domain/studio/edits";
import { repairStrokeAt } from "@/lib/domain/studio/paint-strokes";
import { BrushCanvas } from "./brush-canvas";
import { ControlRow, Panel, type PanelProps, wholeUrl } from "./panel";
import { useBrushSize } from "./use-brush-size";
import { useCopySource } from "./use-copy-source";

const HINTS: Record<Brush, string> = {
  mend: "Paint over all of a mark or stain.",
  copy: "Now paint where the copy should go.",
  keep: "Tap a pink repair to undo it, or paint to keep.",
};
const SOURCE_HINT = "First tap a good part to copy from.";

/** What she has asked to see while she paints. */
export interface RepairView {
  showsStrokes: boolean;
  showsRepaired: boolean;
}

/** A finger that only wobbles has tapped. */
function isTap({ points: [first, ...rest], radius }: Stroke): boolean {
  return rest.every(([x, y]) => Math.hypot(x - first[0], y - first[1]) < radius / 2);
}

export function RepairPanel(props: PanelProps & { brush: Brush; view: RepairView }): ReactElement {
  const { photo, inHand, brush, view } = props;
  const { edits } = inHand;
  const [radius, brushSizeField] = useBrushSize(photo);
  const [isGentle, setGentle] = useState(false);
  const copySource = useCopySource(edits.strokes);
  const isChoosingSource = brush === "copy" && !copySource.place;

  function takeBack(tap: Stroke): void {
    const own = repairStrokeAt(tap.points[0], edits.strokes, photo);
    if (own) inHand.change({ removeStrokes: [own] });
    else inHand.addStroke({ ...tap, points: [tap.points[0]], isWholeRepair: true });
  }

  function onStroke(stroke: Stroke): void {
    if (isChoosingSource) copySource.choose(stroke.points[0]);
    else if (brush === "copy")
      inHand.addStroke({ ...stroke, ...copySource.alignmentOf(stroke.points) });
    else if (brush === "keep" && isTap(stroke)) takeBack(stroke);
    else inHand.addStroke(brush === "mend" && isGentle ? { ...stroke, isGentle } : stroke);
  }

  const picture = (
    <BrushCanvas
      photo={photo}
      src={wholeUrl(props, view.showsRepaired ? "option1" : "option2")}
      look="stage"
      turns={edits.turns}
      hint={isChoosingSource ? SOURCE_HINT : HINTS[brush]}
      brush={brush}
      radius={radius}
      isTapping={isChoosingSource}
      copySource={copySource}
      shownStrokes={view.showsStrokes ? edits.strokes : inHand.unsavedStrokes}
      onStroke={onStroke}
    >
      {brush === "keep" && !props.showsOriginal && (
        <image
          href={repairsUrl(photo)}
          width="100%"
          height="100%"
          opacity={0.5}
          preserveAspectRatio="none"
        />
      )}
    </BrushCanvas>
  );
  return (
    <Panel picture={picture}>
      <ControlRow>
        {brushSizeField}
        {brush === "mend" && <TickBox label="Gently" checked={isGentle} onTick={setGentle} />}
      </ControlRow>
      {brush === "copy" && (
        <ControlRow>
          <TickBox label="Mirror" checked={copySource.isMirrored} onTick={copySource.setMirrored} />
          <SmallButton className="portrait:ml-auto" onClick={() => copySource.choose(null)}>
            New Source
          </SmallButton>
        </ControlRow>
      )}
    </Panel>
  );
}
