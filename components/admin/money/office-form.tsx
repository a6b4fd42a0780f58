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

/** For forms of many numbers, whose messages each name their field. */
export function OfficeForm<Values>({
  schema,
  read,
  save,
  ...form
}: OfficeFormProps<Values>): ReactElement {
  const saving = useMutation({
    async mutationFn(typed: FormData) {
      const checked = schema.safeParse(read(typed));
      if (!checked.success) throw new Error(checked.error.issues[0].message);
      await save(checked.data);
    },
  });

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    saving.mutate(new FormData(event.currentTarget as HTMLFormElement));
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
