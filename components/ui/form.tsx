"use client";

import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import type { ApiForm } from "@/lib/client/api/use-api-form";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import { Button } from "./button";
import { Notice } from "./notice";
import { usePageWork } from "./use-page-work";

interface FormProps {
  form: Pick<ApiForm<never>, "onSubmit" | "error" | "isSubmitting" | "isDone">;
  submitLabel: string;
  isDangerous?: boolean;
  /** Shown beside the submit button. */
  otherActions?: ReactNode;
  children: ReactNode;
}

export function Form({
  form,
  submitLabel,
  isDangerous,
  otherActions,
  children,
}: FormProps): ReactElement {
  // Before the scripts arrive, the browser would submit the form to the page itself.
  const isHydrated = useIsHydrated();
  const { watchers, question } = usePageWork(form.isDone && !form.isSubmitting);
  return (
    <form
      {...watchers}
      method="post"
      noValidate
      onSubmit={form.onSubmit}
      className="flex flex-col gap-4"
    >
      {children}
      {form.error && <Notice tone="bad">{form.error}</Notice>}
      <div className="flex flex-wrap justify-end gap-3">
        {otherActions}
        <Button
          type="submit"
          variant={isDangerous ? "danger" : "primary"}
          className={clsx(!otherActions && "grow")}
          disabled={!isHydrated}
          isBusy={form.isSubmitting}
        >
          {submitLabel}
        </Button>
      </div>
      {question}
    </form>
  );
}
