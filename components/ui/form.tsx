"use client";

import { clsx } from "clsx";
import { Fragment, type ReactElement, type ReactNode } from "react";
import type { ApiForm } from "@/lib/client/api/use-api-form";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import { Button, type ButtonProps } from "./button";
import { ModalFoot } from "./modal-foot";
import { Notice } from "./notice";
import { usePageWork } from "./use-page-work";

interface FormProps {
  form: Pick<ApiForm<never>, "onSubmit" | "error" | "isSubmitting" | "isDone">;
  submitLabel: string;
  submitVariant?: ButtonProps["variant"];
  /** For a long form in a dialog, whose buttons must stay in view. */
  hasFoot?: boolean;
  /** Shown beside the submit button. */
  otherActions?: ReactNode;
  children: ReactNode;
}

export function Form({
  form,
  submitLabel,
  submitVariant,
  hasFoot,
  otherActions,
  children,
}: FormProps): ReactElement {
  // Before the scripts arrive, the browser would submit the form to the page itself.
  const isHydrated = useIsHydrated();
  const { watchers, question } = usePageWork(form.isDone && !form.isSubmitting);
  const End = hasFoot ? ModalFoot : Fragment;
  return (
    <form
      {...watchers}
      method="post"
      noValidate
      onSubmit={form.onSubmit}
      className="flex flex-col gap-4"
    >
      {children}
      <End>
        {form.error && <Notice tone="bad">{form.error}</Notice>}
        <div className="flex flex-wrap justify-end gap-3">
          {otherActions}
          <Button
            type="submit"
            variant={submitVariant}
            className={clsx(!otherActions && "grow")}
            disabled={!isHydrated}
            isBusy={form.isSubmitting}
          >
            {submitLabel}
          </Button>
        </div>
      </End>
      {question}
    </form>
  );
}
