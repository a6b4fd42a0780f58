"use client";

import { Undo2Icon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Modal } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { previewUrl } from "@/lib/client/studio-queries";
import { type EditsInHand, useEdits } from "@/lib/client/use-edits";
import { OPTION_DETAILS, type Restoration } from "@/lib/domain/restorations";
import type { Size } from "@/lib/domain/size";
import { hasEdits, NO_EDITS } from "@/lib/domain/studio/edits";
import { largestRadius, STROKE_LIMITS } from "@/lib/domain/studio/stroke-limits";
import type { Studio, TouchUpState } from "@/lib/domain/studio/studio";
import { BrushCanvas } from "./brush-canvas";
import { CheckField } from "./check-field";
import { HostedTools } from "./hosted-tools";
import { ColourStrengthField, RangeField } from "./range-field";
import { TouchUpStatus } from "./touch-up-status";

const TOOLS = { mend: "Mend", keep: "Keep", move: "Move" };
const TOOL_HINTS: Record<keyof typeof TOOLS, string> = {
  mend: "Paint over a mark we missed, and we fill it from its surroundings.",
  keep: "Paint over something we should have left, and the original comes back.",
  move: "Drag the picture when it is zoomed in.",
};
const SHOWN_OPTIONS = {
  option1: OPTION_DETAILS.option1.name,
  option2: OPTION_DETAILS.option2.name,
};

/** The slider's steps are even in ratio, since most marks need a small brush. */
const BRUSH_STEPS = 20;
const SMALLEST_BRUSH_SHARE = 1 / 40;

function radiusAt(step: number, photo: Size): number {
  return Math.max(
    1,
    Math.round(largestRadius(photo) * SMALLEST_BRUSH_SHARE ** (1 - step / BRUSH_STEPS)),
  );
}

function describeProgress({ isSaving, isUnsent }: EditsInHand, { status }: TouchUpState): string {
  if (isUnsent) return "Not saved yet.";
  if (isSaving) return "Updating the preview...";
  if (status === "applying") return "Saved. Finishing at full size...";
  return status === "applied" ? "All changes are saved." : "";
}

interface TouchUpModalProps {
  photo: Restoration;
  studio: Studio;
  onClose(): void;
}

export function TouchUpModal({ photo, studio, onClose }: TouchUpModalProps): ReactElement {
  const { touchUp, hosted } = studio;
  const inHand = useEdits(photo, touchUp.edits);
  const { edits } = inHand;
  const [tool, setTool] = useState<keyof typeof TOOLS>("mend");
  const [brushStep, setBrushStep] = useState(11);
  const [option, setOption] = useState<keyof typeof SHOWN_OPTIONS>("option2");
  const [showsStrokes, setShowsStrokes] = useState(false);
  const radius = radiusAt(brushStep, photo);

  return (
    <Modal title="Touch Up" onClose={onClose} className="max-w-6xl">
      <div
        className="grid gap-4 lg:grid-cols-[1fr_17rem]"
        onKeyDown={(event) =>
          (event.ctrlKey || event.metaKey) && event.key === "z" && inHand.canUndo && inHand.undo()
        }
      >
        <BrushCanvas
          photo={photo}
          src={previewUrl(photo, studio, option)}
          brush={tool === "move" ? null : tool}
          radius={radius}
          shownStrokes={edits.strokes.slice(showsStrokes ? 0 : touchUp.edits.strokes.length)}
          onStroke={inHand.addStroke}
        />
        <div className="flex flex-col gap-3">
          {inHand.refusal && (
            <Notice tone="bad">
              <p>{inHand.refusal}</p>
              {inHand.isUnsent && (
                <Button variant="secondary" size="small" onClick={inHand.retry}>
                  Try Again
                </Button>
              )}
            </Notice>
          )}
          {touchUp.status === "failed" && <TouchUpStatus status="failed" onRetry={inHand.retry} />}
          <Segmented label="Tool" choices={TOOLS} value={tool} onChange={setTool} />
          <p className="text-muted text-sm">{TOOL_HINTS[tool]}</p>
          <div className="flex gap-2 *:grow">
            <Button
              variant="secondary"
              size="small"
              disabled={!inHand.canUndo}
              onClick={inHand.undo}
            >
              <Undo2Icon /> Undo
            </Button>
            <Button
              variant="secondary"
              size="small"
              onClick={() => inHand.change(NO_EDITS)}
              disabled={!hasEdits(edits)}
            >
              Start Over
            </Button>
          </div>
          <RangeField
            label="Brush size"
            reading={`${2 * radius} pixels`}
            min={0}
            max={BRUSH_STEPS}
            value={brushStep}
            onChange={(event) => setBrushStep(event.target.valueAsNumber)}
          />
          <ColourStrengthField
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
          <CheckField
            label={`Show my strokes (${edits.strokes.length} of ${STROKE_LIMITS.strokes})`}
            isChecked={showsStrokes}
            onChange={setShowsStrokes}
          />
          <div className="mt-auto flex items-center justify-between gap-3">
            <p role="status" className="text-muted text-sm">
              {describeProgress(inHand, touchUp)}
            </p>
            <Button onClick={onClose}>Done</Button>
          </div>
        </div>
      </div>
      {hosted && (
        <HostedTools
          photoId={photo.id}
          hosted={hosted}
          inHand={inHand}
          onUse={(used) => used === "colourise" && setOption("option2")}
        />
      )}
    </Modal>
  );
}
