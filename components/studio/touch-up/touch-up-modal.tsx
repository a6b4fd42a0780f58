"use client";

import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Modal } from "@/components/ui/modal";
import { Segmented } from "@/components/ui/segmented";
import { previewUrl } from "@/lib/client/studio-queries";
import { type EditsInHand, useEdits } from "@/lib/client/use-edits";
import { useTimeout } from "@/lib/client/use-timeout";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import { OPTION_DETAILS } from "@/lib/domain/restorations";
import type { Size } from "@/lib/domain/size";
import { hasEdits } from "@/lib/domain/studio/edits";
import { largestRadius, STROKE_LIMITS } from "@/lib/domain/studio/stroke-limits";
import { startingOver } from "@/lib/domain/studio/undo-steps";
import { BrushCanvas } from "./brush-canvas";
import { CheckField } from "./check-field";
import { HostedTools } from "./hosted-tools";
import { ColourStrengthField, RangeField } from "./range-field";
import { TouchUpFoot } from "./touch-up-foot";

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

function undoByKey(event: KeyboardEvent, { undo, redo }: EditsInHand): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) undo();
  else redo();
}

interface TouchUpModalProps {
  photo: Restoration;
  studio: Studio;
  onClose(): void;
}

export function TouchUpModal({ photo, studio, onClose }: TouchUpModalProps): ReactElement {
  const { touchUp, hosted } = studio;
  const inHand = useEdits(photo, studio);
  const { edits } = inHand;
  const [tool, setTool] = useState<keyof typeof TOOLS>("mend");
  const [brushStep, setBrushStep] = useState(11);
  const [option, setOption] = useState<keyof typeof SHOWN_OPTIONS>("option2");
  const [showsStrokes, setShowsStrokes] = useState(false);
  const [isStartingOver, setIsStartingOver] = useState(false);
  const radius = radiusAt(brushStep, photo);
  const leave = useMutation({
    mutationFn: inHand.save,
    onSuccess: (isSaved) => isSaved && onClose(),
  });
  // Changes that were refused are gone, and leave nothing to ask about.
  useTimeout(leave.reset, leave.data === false && !inHand.isUnsent ? 0 : null);

  return (
    <Modal title="Touch Up" onClose={() => leave.mutate()} className="h-[94dvh] max-w-6xl gap-2">
      {/* Only the tools scroll. The picture takes the room that they and the foot can spare. */}
      <div
        className="flex min-h-40 grow flex-col gap-2 [--picture-height:clamp(34dvh,94dvh_-_20rem,52dvh)] landscape:flex-row landscape:gap-4 landscape:[--picture-height:max(6rem,94dvh_-_9.5rem)]"
        onKeyDown={(event) => undoByKey(event, inHand)}
      >
        <div className="min-w-0 landscape:flex-1">
          <BrushCanvas
            photo={photo}
            src={previewUrl(photo, studio, option)}
            brush={tool === "move" ? null : tool}
            radius={radius}
            shownStrokes={showsStrokes ? edits.strokes : inHand.unsavedStrokes}
            onStroke={inHand.addStroke}
          />
        </div>
        <div className="flex min-h-0 flex-col portrait:grow landscape:w-[min(18rem,50%)]">
          <div className="scroll-shades -mx-2 flex min-h-12 grow basis-0 flex-col gap-3 p-2 pt-1 *:shrink-0">
            <Segmented label="Tool" choices={TOOLS} value={tool} onChange={setTool} />
            <p className="text-muted -mt-1 text-sm">{TOOL_HINTS[tool]}</p>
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
            <Button
              variant="secondary"
              size="small"
              onClick={() => setIsStartingOver(true)}
              disabled={!hasEdits(edits)}
            >
              Start Over
            </Button>
            {hosted && (
              <HostedTools
                photoId={photo.id}
                hosted={hosted}
                inHand={inHand}
                onUse={(used) => used === "colourise" && setOption("option2")}
              />
            )}
          </div>
          <TouchUpFoot
            inHand={inHand}
            status={touchUp.status}
            isLeaving={leave.isPending}
            onDone={() => leave.mutate()}
          />
        </div>
      </div>
      {isStartingOver && (
        <ConfirmModal
          title="Start Over?"
          confirmLabel="Start Over"
          onConfirm={() => inHand.change(startingOver(edits))}
          onClose={() => setIsStartingOver(false)}
        >
          This removes all your strokes and other changes, and brings back our own restoration.
        </ConfirmModal>
      )}
      {leave.data === false && inHand.isUnsent && (
        <ConfirmModal
          title="Your Last Changes Are Not Saved"
          confirmLabel="Leave Without Them"
          onConfirm={() => {
            inHand.discard();
            onClose();
          }}
          onClose={leave.reset}
        >
          We could not save them just now. Choose Cancel to keep them here and try again.
        </ConfirmModal>
      )}
    </Modal>
  );
}
