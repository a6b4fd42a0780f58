"use client";

import { useMutation } from "@tanstack/react-query";
import type { FormEvent, ReactElement, ReactNode } from "react";
import type { z } from "zod";
import { Form } from "@/components/ui/form";

interface OfficeFormProps<Values> {
  schema: z.ZodType<Values>;
  read(form: FormData): unknown;
  save(values: Values): Promise<unknown>;
  submitLabel: string;
  otherActions?: ReactNode;
  children: ReactNode;
}

/** The browser reports a half-typed or impossible date as an empty field. */
function refuseBrokenDates(form: HTMLFormElement): void {
  const broken = [...form.querySelectorAll("input")].find(({ validity }) => validity.badInput);
  if (!broken) return;
  broken.focus();
  const label = broken.labels?.[0].textContent;
  throw new Error(`${label} is not a whole date. Please finish it, or clear it.`);
}

/** For forms of many numbers, whose messages each name their field. */
export function OfficeForm<Values>({
  schema,
  read,
  save,
  ...form
}: OfficeFormProps<Values>): ReactElement {
  const saving = useMutation({
    async mutationFn(element: HTMLFormElement) {
      refuseBrokenDates(element);
      const checked = schema.safeParse(read(new FormData(element)));
      if (!checked.success) throw new Error(checked.error.issues[0].message);
      await save(checked.data);
    },
  });

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    saving.mutate(event.currentTarget as HTMLFormElement);
  }

  return (
    <Form
      form={{
        onSubmit,
        error: saving.error?.message,
        isSubmitting: saving.isPending,
        isDone: saving.isSuccess,
      }}
      {...form}
    />
  );
}
