"use client";

import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import { TickBox } from "@/components/ui/tick-box";
import { repairsUrl } from "@/lib/client/studio/studio-queries";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
import type { Stroke } from "@/lib/domain/studio/edits";
import { repairStrokeAt } from "@/lib/domain/studio/paint-strokes";
import { STROKE_LIMITS } from "@/lib/domain/studio/stroke-limits";
import { BrushCanvas } from "./brush-canvas";
import { Panel, type PanelProps, wholeUrl } from "./panel";
import { SettledField } from "./range-field";
import { StartOver } from "./start-over";
import { useBrushSize } from "./use-brush-size";
import { useCopySource } from "./use-copy-source";

const TOOLS = { mend: "Mend", copy: "Copy", keep: "Keep", unrepair: "Take Back", move: "Move" };
const TOOL_HINTS: Record<keyof typeof TOOLS, string> = {
  mend: "Paint over all of a mark or stain, and we fill it from its surroundings.",
  copy: "Now paint where it should go. We copy from the yellow ring, and match the tone.",
  keep: "Paint over something we should have left, and the original comes back.",
  unrepair: "Pink marks our repairs. Tap one, and the original comes back just there.",
  move: "Drag the picture when it is zoomed in.",
};
const SOURCE_HINT = "First tap a good part of the photo to copy from.";
const BRUSH_OF_TOOL = {
  mend: "mend",
  copy: "copy",
  keep: "keep",
  unrepair: "keep",
  move: null,
} as const;
const SHOWN_OPTIONS = {
  option1: OPTION_DETAILS.option1.name,
  option2: OPTION_DETAILS.option2.name,
};

export function RepairPanel(props: PanelProps): ReactElement {
  const { photo, studio, inHand } = props;
  const { edits } = inHand;
  const [tool, setTool] = useState<keyof typeof TOOLS>("mend");
  const [option, setOption] = useState<keyof typeof SHOWN_OPTIONS>("option2");
  const [showsStrokes, setShowsStrokes] = useState(false);
  const [radius, brushSizeField] = useBrushSize(photo);
  const [isGentle, setGentle] = useState(false);
  const copySource = useCopySource(edits.strokes);
  const isChoosingSource = tool === "copy" && !copySource.place;

  function takeBack(tap: Stroke): void {
    const own = repairStrokeAt(tap.points[0], edits.strokes, photo);
    if (own) inHand.change({ removeStrokes: [own] });
    else inHand.addStroke({ ...tap, isWholeRepair: true });
  }

  function onStroke(stroke: Stroke): void {
    if (isChoosingSource) copySource.choose(stroke.points[0]);
    else if (tool === "copy")
      inHand.addStroke({ ...stroke, ...copySource.alignmentOf(stroke.points) });
    else if (tool === "unrepair") takeBack(stroke);
    else inHand.addStroke(tool === "mend" && isGentle ? { ...stroke, isGentle } : stroke);
  }

  const picture = (
    <BrushCanvas
      photo={photo}
      src={wholeUrl(props, option)}
      brush={BRUSH_OF_TOOL[tool]}
      radius={radius}
      isTapping={tool === "unrepair" || isChoosingSource}
      copySource={copySource}
      shownStrokes={showsStrokes ? edits.strokes : inHand.unsavedStrokes}
      onStroke={onStroke}
    >
      {tool === "unrepair" && (
        <image
          href={repairsUrl(photo)}
          width="100%"
          height="100%"
          opacity={0.6}
          preserveAspectRatio="none"
        />
      )}
    </BrushCanvas>
  );
  return (
    <Panel {...props} picture={picture}>
      <Segmented label="Tool" choices={TOOLS} value={tool} onChange={setTool} />
      <p aria-live="polite" className="text-muted -mt-1 text-sm">
        {isChoosingSource ? SOURCE_HINT : TOOL_HINTS[tool]}
      </p>
      {tool === "copy" && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <TickBox label="Mirror" checked={copySource.isMirrored} onTick={copySource.setMirrored} />
          <SmallButton variant="secondary" onClick={() => copySource.choose(null)}>
            New Source
          </SmallButton>
        </div>
      )}
      {brushSizeField}
      {tool === "mend" && (
        <TickBox label="Gently, to spare eyes or lace" checked={isGentle} onTick={setGentle} />
      )}
      <SettledField
        label="Color correction"
        value={edits.colourStrength}
        onChange={(colourStrength) => {
          setOption("option2");
          inHand.change({ colourStrength });
        }}
      />
      <Segmented
        label="Version shown"
        choices={SHOWN_OPTIONS}
        value={option}
        onChange={setOption}
      />
      <TickBox
        label={`Show my strokes (${edits.strokes.length} of ${STROKE_LIMITS.strokes})`}
        checked={showsStrokes}
        onTick={setShowsStrokes}
      />
      {studio.touchUp.hasPastedParts && (
        <TickBox
          label="Keep what a generative AI added"
          checked={edits.keepsPastedParts}
          onTick={(keepsPastedParts) => inHand.change({ keepsPastedParts })}
        />
      )}
      <StartOver inHand={inHand} />
    </Panel>
  );
}
