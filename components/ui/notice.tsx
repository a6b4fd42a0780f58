import { clsx } from "clsx";
import { CircleAlertIcon, CircleCheckIcon, InfoIcon, TriangleAlertIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

const TONES = {
  plain: { classes: "tone-plain", Symbol: InfoIcon },
  good: { classes: "tone-good", Symbol: CircleCheckIcon },
  warn: { classes: "tone-warn", Symbol: TriangleAlertIcon },
  bad: { classes: "tone-bad", Symbol: CircleAlertIcon },
};

export type Tone = keyof typeof TONES;

interface ToneProps {
  tone?: Tone;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "plain", className, children }: ToneProps): ReactElement {
  const { classes, Symbol } = TONES[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={clsx("flex gap-3 rounded-xl p-3 text-left", classes, className)}
    >
      <Symbol className="mt-0.5 size-5 shrink-0" />
      <div className="min-w-0 grow space-y-2">{children}</div>
    </div>
  );
}

export function Badge({ tone = "plain", className, children }: ToneProps): ReactElement {
  return <span className={clsx("badge", TONES[tone].classes, className)}>{children}</span>;
}
