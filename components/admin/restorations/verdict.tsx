import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Restoration } from "@/lib/domain/replies/photos";
import {
  describeConcerns,
  hasHardlyChanged,
  type RestorationReport,
  type Verdict,
} from "@/lib/domain/results/report";

const COLOURS = { good: "text-good", warn: "text-warn", bad: "text-bad" };

const LOOKS: Record<Verdict["state"], { label: string; tone: keyof typeof COLOURS }> = {
  finished: { label: "Finished", tone: "good" },
  nearly_finished: { label: "Nearly finished", tone: "warn" },
  needs_artist: { label: "Needs an artist or a rebuild", tone: "bad" },
};

/** The engine's verdict says nothing about an artist's work. */
function reportOf({ mode, report }: Restoration): RestorationReport | null {
  return mode === "ai" ? report : null;
}

function summaryOf(report: RestorationReport): string {
  const { state } = report.verdict;
  const label = state ? LOOKS[state].label : "No verdict";
  return hasHardlyChanged(report) ? `${label}, hardly changed` : label;
}

export function VerdictLine({ photo }: { photo: Restoration }): ReactNode {
  const report = reportOf(photo);
  if (!report) return null;
  const { state } = report.verdict;
  return (
    <p className={clsx("text-sm font-semibold", state ? COLOURS[LOOKS[state].tone] : "text-muted")}>
      <span className="sr-only">Verdict: </span>
      {summaryOf(report)}
    </p>
  );
}

/** With the reasons, in the words that the customer reads. */
export function VerdictNotice({ photo }: { photo: Restoration }): ReactNode {
  const report = reportOf(photo);
  if (!report) return null;
  const concerns = describeConcerns(report);
  return (
    <Notice tone={concerns.length > 0 ? "warn" : "plain"}>
      <p className="font-semibold">Verdict: {summaryOf(report)}</p>
      {concerns.map((concern) => (
        <p key={concern}>{concern}</p>
      ))}
    </Notice>
  );
}
