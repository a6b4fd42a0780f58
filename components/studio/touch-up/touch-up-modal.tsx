"use client";

import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import type { ShownResult } from "@/components/results/shown-result";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { Modal } from "@/components/ui/modal";
import { Segmented } from "@/components/ui/segmented";
import { TickBox } from "@/components/ui/tick-box";
import { type EditsInHand, useEdits } from "@/lib/client/studio/use-edits";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import type { ResultOption } from "@/lib/domain/results/options";
import type { SmallChange } from "@/lib/domain/studio/edit-change";
import { optionShowing } from "@/lib/domain/studio/option-edits";
import { ColourPanel } from "./colour-panel";
import { CropPanel } from "./crop-panel";
import { LightPanel } from "./light-panel";
import type { PanelProps } from "./panel";
import { RebuiltMendPanel } from "./rebuilt-mend-panel";
import { RepairPanel } from "./repair-panel";
import { TouchUpFoot } from "./touch-up-foot";

const PANELS = { repair: RepairPanel, crop: CropPanel, light: LightPanel, colour: ColourPanel };
const REBUILT_PANELS = { ...PANELS, repair: RebuiltMendPanel };
const TABS = { repair: "Repair", crop: "Crop", light: "Light" };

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
  onClose(): void;
}

export function TouchUpModal({
  photo,
  studio,
  option,
  onChoose,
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
  const [tab, setTab] = useState<string>(option === "colour" ? option : "repair");
  const [showsOriginal, setShowsOriginal] = useState(false);
  const tabs: Record<string, string> =
    photo.resultSizes.colour && shown !== "rebuilt" ? { ...TABS, colour: "Color" } : TABS;
  const ShownPanel = (shown === "rebuilt" ? REBUILT_PANELS : PANELS)[tab as keyof typeof PANELS];
  const leave = useMutation({
    mutationFn: inHand.save,
    onSuccess: (isSaved) => isSaved && onClose(),
  });
  // Changes that were refused are gone, and leave nothing to ask about.
  useTimeout(leave.reset, leave.data === false && !inHand.isUnsent ? 0 : null);

  return (
    <Modal
      title="Touch Up"
      isSelfSaving
      onClose={() => leave.mutate()}
      className="h-[94dvh] max-w-[110rem] gap-2"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <Segmented label="What to change" choices={tabs} value={tab} onChange={setTab} />
        <TickBox label="Show the original" checked={showsOriginal} onTick={setShowsOriginal} />
      </div>
      <div
        className="flex min-h-40 grow flex-col gap-2 [--picture-height:clamp(28dvh,94dvh_-_26rem,52dvh)] landscape:flex-row landscape:gap-4 landscape:[--picture-height:max(5rem,94dvh_-_13rem)]"
        onKeyDown={(event) => undoByKey(event, inHand)}
      >
        <ShownPanel
          photo={photo}
          studio={studio}
          inHand={inHand}
          shown={shown}
          showsOriginal={showsOriginal}
          foot={
            <TouchUpFoot
              inHand={inHand}
              status={studio.touchUp.status}
              isLeaving={leave.isPending}
              onDone={() => leave.mutate()}
            />
          }
        />
      </div>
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
