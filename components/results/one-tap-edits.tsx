"use client";

import { CropIcon, Undo2Icon, WandSparklesIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { useWarningOnLeave } from "@/lib/client/guards/use-warning-on-leave";
import { useStudioChange } from "@/lib/client/studio/studio-queries";
import { toast } from "@/lib/client/ui/toast";
import { messageOf } from "@/lib/domain/errors";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { type OneTapEdit, oneTapEditsOf, type Trimmed } from "@/lib/domain/studio/one-tap-edits";
import { optionShowing } from "@/lib/domain/studio/option-edits";
import type { ChoosableResult } from "./shown-result";

const LOOKS = {
  backdrop: { Icon: WandSparklesIcon, offer: "Even the Backdrop", made: "Backdrop Evened. Undo" },
  border: { Icon: CropIcon, offer: "Trim the Border", made: "Border Trimmed. Undo" },
};

function EditButton({
  photo,
  studio,
  option,
  onChoose,
  edit,
  onTap,
}: ChoosableResult & { edit: OneTapEdit; onTap(edit: OneTapEdit): void }): ReactElement {
  const save = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  useWarningOnLeave(save.isPending);
  const { Icon, offer, made } = LOOKS[edit.name];

  function tap(): void {
    onTap(edit);
    const showing = optionShowing(edit.change, option);
    if (showing !== option) onChoose(showing);
    // Not `mutate`, whose callbacks are dropped once she has paged to another photo.
    save
      .mutateAsync(edit.change)
      .catch((error: unknown) =>
        toast.error(`The ${edit.name} was not changed. ${messageOf(error)}`),
      );
  }

  return (
    <SmallButton disabled={!studio} isBusy={save.isPending} onClick={tap}>
      {edit.isMade ? <Undo2Icon /> : <Icon />} {edit.isMade ? made : offer}
    </SmallButton>
  );
}

export function OneTapEdits(props: ChoosableResult): ReactNode {
  const [trimmed, setTrimmed] = useState<Trimmed>();
  const saved = props.studio?.touchUp.edits ?? NO_EDITS;
  const edits = oneTapEditsOf(props.photo.report, saved, trimmed);
  if (edits.length === 0) return null;

  function remember({ isMade, change: { crop } }: OneTapEdit): void {
    if (crop && !isMade) setTrimmed({ before: saved.crop, after: crop });
  }

  return (
    <div role="group" aria-label="Suggested edits" className="flex flex-wrap gap-2 *:grow">
      {edits.map((edit) => (
        <EditButton key={edit.name} {...props} edit={edit} onTap={remember} />
      ))}
    </div>
  );
}
