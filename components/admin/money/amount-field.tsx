"use client";

import type { ComponentProps, ReactElement, ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { parseTypedNumber } from "@/lib/domain/typed-number";

interface AmountFieldProps extends ComponentProps<typeof TextField> {
  name: string;
  amount?: number | null;
}

/** Dollars, in a form that is read with `readNumber`. */
export function AmountField({ amount, ...field }: AmountFieldProps): ReactElement {
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      defaultValue={amount?.toFixed(2)}
      {...field}
    />
  );
}

interface AmountFieldsProps {
  /** Each field's name and label, in the order shown. */
  labels: [string, string][];
  amounts: Partial<Record<string, number | null>>;
  placeholder?: string;
}

export function AmountFields({ labels, amounts, ...field }: AmountFieldsProps): ReactNode {
  return labels.map(([name, label]) => (
    <AmountField key={name} name={name} label={label} amount={amounts[name]} {...field} />
  ));
}

export function readText(form: FormData, name: string): string {
  return String(form.get(name) ?? "").trim();
}

/** Null if the field is empty. What is no number becomes NaN, which the schemas refuse by name. */
export function readNumber(form: FormData, name: string): number | null {
  const typed = readText(form, name);
  return typed ? parseTypedNumber(typed) : null;
}

export function readNumbers(
  form: FormData,
  names: readonly string[],
): Record<string, number | null> {
  return Object.fromEntries(names.map((name) => [name, readNumber(form, name)]));
}

export function FieldGrid({ children }: { children: ReactNode }): ReactElement {
  return <div className="grid grid-cols-2 items-end gap-4 lg:grid-cols-3">{children}</div>;
}
