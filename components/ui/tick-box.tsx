import type { ComponentProps, ReactElement } from "react";

export function TickBox({
  label,
  ...input
}: { label: string } & ComponentProps<"input">): ReactElement {
  return (
    <label className="flex min-h-8 shrink-0 items-center gap-3">
      <input type="checkbox" className="size-6 shrink-0" {...input} />
      <span className="min-w-0 wrap-anywhere">{label}</span>
    </label>
  );
}
