"use client";

import { clsx } from "clsx";
import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";

interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  className?: string;
}

type ControlProps = Pick<
  ComponentProps<"input">,
  "id" | "className" | "aria-invalid" | "aria-describedby"
>;

function Field({
  label,
  hint,
  error,
  className,
  control,
}: FieldProps & { control(props: ControlProps): ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      {control({
        id,
        className:
          "min-h-12 w-full rounded-xl border border-edge bg-white px-3 py-2 aria-invalid:border-bad disabled:bg-mat",
        "aria-invalid": Boolean(error),
        "aria-describedby": error || hint ? `${id}-note` : undefined,
      })}
      {error ? (
        <p id={`${id}-note`} role="alert" className="text-bad text-sm font-semibold">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} className="text-muted text-sm">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  error,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactElement {
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(props) => <input {...props} {...input} />}
    />
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  className,
  ...input
}: FieldProps & ComponentProps<"textarea">): ReactElement {
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(props) => <textarea rows={4} {...props} {...input} />}
    />
  );
}

export function SelectField({
  label,
  hint,
  error,
  className,
  ...input
}: FieldProps & ComponentProps<"select">): ReactElement {
  return (
    <Field
      {...{ label, hint, error, className }}
      control={(props) => <select {...props} {...input} />}
    />
  );
}
