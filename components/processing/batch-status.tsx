import { CircleCheckIcon, ClockIcon, LoaderCircleIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { type BatchPhase, overallProgress } from "@/lib/domain/photos/job-status";
import { hasUsableResult, type Mode } from "@/lib/domain/photos/photos";
import type { Restoration } from "@/lib/domain/replies/photos";

type Phase = Exclude<BatchPhase, "failed">;

const ICONS: Record<Phase, ReactElement> = {
  queued: <ClockIcon className="text-brand" />,
  working: <LoaderCircleIcon className="text-brand animate-spin" />,
  completed: <CircleCheckIcon className="text-good" />,
};

const STATUS_TEXTS: Record<"queued" | "working", Record<Mode, string>> = {
  queued: {
    ai: "Uploaded successfully, starting AI analysis",
    human: "Uploaded successfully, queued for professional restoration",
  },
  working: { ai: "AI is analyzing and restoring...", human: "Professional artist is restoring..." },
};

interface BatchStatusProps {
  photos: Restoration[];
  phase: Phase;
  /** Of the photo that is waited for. */
  mode: Mode;
}

export function BatchStatus({ photos, phase, mode }: BatchStatusProps): ReactElement {
  const isDone = phase === "completed";
  const finishedCount = photos.filter(hasUsableResult).length;
  const isAsked = photos.some((photo) => photo.isAwaitingAnswer);
  const title = photos.length > 1 ? "Restoring Your Photos" : "Restoring Your Photo";
  return (
    <div className="space-y-3 text-center">
      <h1 className="flex items-center justify-center gap-2 text-2xl sm:text-3xl [&_svg]:shrink-0">
        {ICONS[isAsked ? "queued" : phase]}
        {isDone ? "All Photos Restored!" : title}
      </h1>
      {mode === "ai" && <ProgressBar label="Overall progress" percent={overallProgress(photos)} />}
      <div role="status">
        {!isAsked && <p>{isDone ? "Taking you to your preview..." : STATUS_TEXTS[phase][mode]}</p>}
        {phase === "queued" && mode === "ai" && (
          <p>Your {finishedCount > 0 && "next "}photo is in line, and will start soon.</p>
        )}
        {photos.length > 1 && !isDone && (
          <p className="font-semibold">
            {finishedCount} of {photos.length} finished
          </p>
        )}
      </div>
    </div>
  );
}
