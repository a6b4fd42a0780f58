import type { ReactElement } from "react";

export function ProgressBar({ label, percent }: { label: string; percent: number }): ReactElement {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className="bg-line h-2.5 w-full overflow-hidden rounded-full"
    >
      <div
        className="bg-brand h-full rounded-full transition-[width] duration-500"
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
