import { CircleAlertIcon, CircleCheckIcon, InfoIcon, TriangleAlertIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { cn } from "./class-names";

const TONES = {
  plain: { classes: "bg-mat text-ink", Symbol: InfoIcon },
  good: { classes: "bg-good-soft text-good", Symbol: CircleCheckIcon },
  warn: { classes: "bg-warn-soft text-warn", Symbol: TriangleAlertIcon },
  bad: { classes: "bg-bad-soft text-bad", Symbol: CircleAlertIcon },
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
      className={cn("flex gap-3 rounded-xl p-3 text-left", classes, className)}
    >
      <Symbol className="mt-0.5 size-5 shrink-0" />
      <div className="min-w-0 grow space-y-2">{children}</div>
    </div>
  );
}

export function Badge({ tone = "plain", className, children }: ToneProps): ReactElement {
  return (
    <span
      className={cn(
        "inline-block rounded-full px-2.5 py-0.5 text-sm font-semibold",
        TONES[tone].classes,
        className,
      )}
    >
      {children}
    </span>
  );
}
