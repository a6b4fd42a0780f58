"use client";

import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import type { ShownResult } from "@/components/results/shown-result";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Modal } from "@/components/ui/modal";
import { type EditsInHand, useEdits } from "@/lib/client/studio/use-edits";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import type { ResultOption } from "@/lib/domain/results/options";
import type { SmallChange } from "@/lib/domain/studio/edit-change";
import { optionShowing } from "@/lib/domain/studio/option-edits";
import { type Question, questionsOf } from "@/lib/domain/studio/suggestions";
import { ColourPanel } from "./colour-panel";
import { CropPanel } from "./crop-panel";
import { LightPanel } from "./light-panel";
import { MoreSettings } from "./more-settings";
import type { PanelProps } from "./panel";
import { QuestionPanel } from "./question-panel";
import { RebuiltMendPanel } from "./rebuilt-mend-panel";
import { RepairPanel, type RepairView } from "./repair-panel";
import { ToolRow, type TouchUpTool } from "./tool-row";
import { TouchUpBar } from "./touch-up-bar";

function toolsFor({ photo, shown }: PanelProps): TouchUpTool[] {
  if (shown === "rebuilt") return ["mend", "crop", "light"];
  const tools: TouchUpTool[] = ["mend", "copy", "keep", "crop", "light"];
  if (questionsOf(photo.report, photo).length > 0) tools.unshift("check");
  if (photo.resultSizes.colour) tools.push("colour");
  return tools;
}

interface ToolPanelProps extends PanelProps {
  tool: TouchUpTool;
  view: RepairView;
  asks?: Question["kind"];
  onQuestionsEnd(): void;
}

function ToolPanel({ tool, view, asks, onQuestionsEnd, ...panel }: ToolPanelProps): ReactElement {
  if (tool === "check") return <QuestionPanel {...panel} only={asks} onEnd={onQuestionsEnd} />;
  if (tool === "crop") return <CropPanel {...panel} />;
  if (tool === "light") return <LightPanel {...panel} />;
  if (tool === "colour") return <ColourPanel {...panel} />;
  if (panel.shown === "rebuilt") return <RebuiltMendPanel {...panel} />;
  return <RepairPanel {...panel} brush={tool} view={view} />;
}

function undoByKey(event: KeyboardEvent, { undo, redo }: EditsInHand): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) undo();
  else redo();
}

interface TouchUpModalProps extends Required<ShownResult> {
  /** She has worked on something that only this other option shows. */
  onChoose(option: ResultOption): void;
  /** She came to answer this kind of question, and leaves after the last. */
  asks?: Question["kind"];
  onClose(): void;
}

export function TouchUpModal({
  photo,
  studio,
  option,
  onChoose,
  asks,
  onClose,
}: TouchUpModalProps): ReactElement {
  function followWork(change: SmallChange): void {
    const showing = optionShowing(change, option);
    if (showing !== option) onChoose(showing);
  }
  // Fixed at first, or a first try that arrives would take the picture from under her brush.
  const [shown] = useState<PanelProps["shown"]>(option === "rebuilt" ? option : "option2");
  const inHand = useEdits(photo, studio, {
    isOnRebuilt: shown === "rebuilt",
    onChange: followWork,
  });
  const firstBrush = option === "colour" ? option : "mend";
  const [tool, setTool] = useState<TouchUpTool>(asks ? "check" : firstBrush);
  const [showsOriginal, setShowsOriginal] = useState(false);
  const [view, setView] = useState<RepairView>({ showsStrokes: false, showsRepaired: false });
  const [showsMore, setShowsMore] = useState(false);
  const panel = { photo, studio, inHand, shown, showsOriginal };
  const leave = useMutation({
    mutationFn: inHand.save,
    onSuccess: (isSaved) => isSaved && onClose(),
  });
  // Changes that were refused are gone, and leave nothing to ask about.
  useTimeout(leave.reset, leave.data === false && !inHand.isUnsent ? 0 : null);

  return (
    <Modal title="Touch Up" placement="full" isSelfSaving onClose={() => leave.mutate()}>
      <div className="touch-up-layout" onKeyDown={(event) => undoByKey(event, inHand)}>
        <TouchUpBar
          inHand={inHand}
          status={studio.touchUp.status}
          showsOriginal={showsOriginal}
          onShowOriginal={setShowsOriginal}
          isLeaving={leave.isPending}
          onDone={() => leave.mutate()}
        />
        <ToolRow
          tools={toolsFor(panel)}
          chosen={tool}
          onChoose={setTool}
          onMore={shown === "rebuilt" ? undefined : () => setShowsMore(true)}
        />
        <ToolPanel
          {...panel}
          tool={tool}
          view={view}
          asks={asks}
          onQuestionsEnd={() => (asks ? leave.mutate() : setTool("mend"))}
        />
      </div>
      {showsMore && (
        <MoreSettings {...panel} view={view} onView={setView} onClose={() => setShowsMore(false)} />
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
