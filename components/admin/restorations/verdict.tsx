import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Restoration } from "@/lib/domain/replies/photos";
import {
  describeConcerns,
  hasHardlyChanged,
  type RestorationReport,
  type Verdict,
  VERDICT_LABELS,
} from "@/lib/domain/results/report";

const COLOURS: Record<Verdict["state"], string> = {
  finished: "text-good",
  nearly_finished: "text-warn",
  needs_artist: "text-bad",
};

/** The engine's verdict says nothing about an artist's work. */
function reportOf({ mode, report }: Restoration): RestorationReport | null {
  return mode === "ai" ? report : null;
}

function summaryOf(report: RestorationReport): string {
  const { state } = report.verdict;
  const label = state ? VERDICT_LABELS[state] : "No verdict";
  return hasHardlyChanged(report) ? `${label}, hardly changed` : label;
}

export function VerdictLine({ photo }: { photo: Restoration }): ReactNode {
  const report = reportOf(photo);
  if (!report) return null;
  const { state } = report.verdict;
  return (
    <p className={clsx("text-sm font-semibold", state ? COLOURS[state] : "text-muted")}>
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
