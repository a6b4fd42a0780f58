import type { ComponentProps, ReactElement } from "react";

interface BoxProps extends Omit<ComponentProps<"input">, "onChange"> {
  onTick?(isChecked: boolean): void;
}

/** For use inside a label of the caller's own. */
export function BareTickBox({ onTick, ...input }: BoxProps): ReactElement {
  return (
    <input
      type="checkbox"
      className="size-6 shrink-0"
      onChange={({ target }) => onTick?.(target.checked)}
      {...input}
    />
  );
}

export function TickBox({ label, ...box }: BoxProps & { label: string }): ReactElement {
  return (
    <label className="flex min-h-8 shrink-0 items-center gap-3">
      <BareTickBox {...box} />
      <span className="min-w-0 wrap-anywhere">{label}</span>
    </label>
  );
}
