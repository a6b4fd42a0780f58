import { type ReactElement, useState } from "react";

interface TickProps {
  label: string;
  hint?: string;
  isChecked: boolean;
  onChange(isChecked: boolean): void;
}

/** Follows the finger at once, while `isChecked` is still on its way back from a query. */
export function Tick({ label, hint, isChecked, onChange }: TickProps): ReactElement {
  const [state, setState] = useState({ given: isChecked, shown: isChecked });
  if (state.given !== isChecked) setState({ given: isChecked, shown: isChecked });
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3">
      <input
        type="checkbox"
        className="size-6 shrink-0"
        checked={state.shown}
        onChange={({ target }) => {
          setState({ given: isChecked, shown: target.checked });
          onChange(target.checked);
        }}
      />
      <span className="min-w-0 wrap-anywhere">
        {label}
        {hint && <span className="text-muted block text-sm">{hint}</span>}
      </span>
    </label>
  );
}
