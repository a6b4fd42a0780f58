"use client";

import { clsx } from "clsx";
import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from "react";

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

/** Lays out the label and the note, and hands every other prop on to `control`. */
function Field<Props extends FieldProps>({
  field: { label, hint, error, className, ...input },
  control,
}: {
  field: Props;
  control(props: ControlProps & Omit<Props, keyof FieldProps>): ReactNode;
}): ReactElement {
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
        ...input,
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

export type TextFieldProps = FieldProps & ComponentProps<"input">;

export function TextField(field: TextFieldProps): ReactElement {
  return <Field field={field} control={(props) => <input {...props} />} />;
}

export function TextAreaField(field: FieldProps & ComponentProps<"textarea">): ReactElement {
  return <Field field={field} control={(props) => <textarea rows={4} {...props} />} />;
}

export function SelectField(field: FieldProps & ComponentProps<"select">): ReactElement {
  return <Field field={field} control={(props) => <select {...props} />} />;
}

export function Options({ choices }: { choices: Record<string, string> }): ReactNode {
  return Object.entries(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function EmailField(field: Partial<TextFieldProps>): ReactElement {
  return <TextField label="Email" type="email" autoComplete="email" required {...field} />;
}

/** For a password that she has already, unless `autoComplete` says otherwise. */
export function PasswordField(field: TextFieldProps): ReactElement {
  const [isShown, setIsShown] = useState(false);
  return (
    <Field
      field={field}
      control={({ className, ...props }) => (
        <div className="relative">
          <input
            type={isShown ? "text" : "password"}
            autoComplete="current-password"
            // A phone would otherwise mend a shown password as if it were a word.
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            required
            className={clsx(className, "pr-20")}
            {...props}
          />
          <button
            type="button"
            className="link absolute inset-y-0 right-0 w-18 rounded-xl"
            // Keeps a phone's keyboard open.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setIsShown(!isShown)}
          >
            {isShown ? "Hide" : "Show"} <span className="sr-only">{field.label.toLowerCase()}</span>
          </button>
        </div>
      )}
    />
  );
}
