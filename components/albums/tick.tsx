import { type ReactElement, useState } from "react";
import { BareTickBox } from "@/components/ui/tick-box";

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
      <BareTickBox
        checked={state.shown}
        onTick={(isOn) => {
          setState({ given: isChecked, shown: isOn });
          onChange(isOn);
        }}
      />
      <span className="min-w-0 wrap-anywhere">
        {label}
        {hint && <span className="text-muted block text-sm">{hint}</span>}
      </span>
    </label>
  );
}
