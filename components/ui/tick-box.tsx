import type { ComponentProps, ReactElement } from "react";

interface TickBoxProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onTick?(isChecked: boolean): void;
}

export function TickBox({ label, onTick, ...input }: TickBoxProps): ReactElement {
  return (
    <label className="flex min-h-8 shrink-0 items-center gap-3">
      <input
        type="checkbox"
        className="size-6 shrink-0"
        onChange={({ target }) => onTick?.(target.checked)}
        {...input}
      />
      <span className="min-w-0 wrap-anywhere">{label}</span>
    </label>
  );
}
