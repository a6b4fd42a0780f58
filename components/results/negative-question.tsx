"use client";

import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useWarningOnLeave } from "@/lib/client/guards/use-warning-on-leave";
import { useStudioChange } from "@/lib/client/studio/studio-queries";
import { toast } from "@/lib/client/ui/toast";
import { messageOf } from "@/lib/domain/errors";
import { isUnsureOfNegative } from "@/lib/domain/results/report";
import { optionShowing } from "@/lib/domain/studio/option-edits";
import type { ChoosableResult } from "./shown-result";

/** Either answer is saved as an edit, so it is asked once, and Touch Up can change it. */
export function NegativeQuestion({ photo, studio, option, onChoose }: ChoosableResult): ReactNode {
  const save = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  useWarningOnLeave(save.isPending);
  const isOpen = studio?.touchUp.edits.isNegative === null;
  if (!isOpen || !photo.report || !isUnsureOfNegative(photo.report)) return null;

  function answer(isNegative: boolean): void {
    const showing = optionShowing({ isNegative }, option);
    if (showing !== option) onChoose(showing);
    // Not `mutate`, whose callbacks are dropped once she has paged to another photo.
    save
      .mutateAsync({ isNegative })
      .catch((error: unknown) => toast.error(`Your answer was not saved. ${messageOf(error)}`));
  }

  return (
    <Notice>
      <p>
        <strong className="font-semibold">Is your original a negative?</strong> On a negative, skies
        and faces look dark.
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <SmallButton disabled={save.isPending} onClick={() => answer(true)}>
          Yes, a Negative
        </SmallButton>
        <SmallButton disabled={save.isPending} onClick={() => answer(false)}>
          No
        </SmallButton>
      </div>
    </Notice>
  );
}
