import { clsx } from "clsx";
import { CheckIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";

const STEP_NAMES = ["Upload Photo", "Select Mode", "Processing", "Preview"];

export function WizardProgress({ step }: { step: number }): ReactElement {
  const percent = Math.round((step / STEP_NAMES.length) * 100);
  // That screen has a bar of its own, and a second one would be read as the photo's progress.
  const hasBar = STEP_NAMES[step - 1] !== "Processing";
  return (
    <div className="sm:tall:mb-8 sm:tall:space-y-2 mb-4 space-y-1">
      <p role="status" className="sm:tall:sr-only flex justify-between text-sm font-semibold">
        <span>
          Step {step} of {STEP_NAMES.length}: {STEP_NAMES[step - 1]}
        </span>
        {hasBar && <span className="sm:tall:hidden">{percent}%</span>}
      </p>
      <ol className="sm:tall:grid hidden grid-cols-4">
        {STEP_NAMES.map((name, index) => (
          <li
            key={name}
            aria-current={index + 1 === step ? "step" : undefined}
            className="text-muted aria-[current]:text-ink flex items-center gap-2 aria-[current]:font-semibold"
          >
            <span
              className={clsx(
                "grid size-7 place-items-center rounded-full text-sm font-semibold",
                index < step ? "bg-brand text-white" : "bg-line text-ink",
              )}
            >
              {index + 1 < step ? <CheckIcon className="size-4" /> : index + 1}
            </span>
            {name}
          </li>
        ))}
      </ol>
      {hasBar && (
        <div className="flex items-center gap-3">
          <ProgressBar label="Steps" percent={percent} />
          <span
            aria-hidden
            className="text-muted sm:tall:inline hidden text-sm font-semibold tabular-nums"
          >
            {percent}%
          </span>
        </div>
      )}
    </div>
  );
}
