import { CircleCheckIcon, InfoIcon, TriangleAlertIcon } from "lucide-react";
import type { ReactNode } from "react";
import { previewedTry } from "@/lib/client/studio/rebuild-queries";
import { describeFaces } from "@/lib/domain/rebuild/findings";
import { needsHelp } from "@/lib/domain/results/next-step";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
import { summarise } from "@/lib/domain/results/report";
import type { ShownResult } from "./shown-result";

const SYMBOLS = {
  good: <CircleCheckIcon className="text-good" />,
  plain: <InfoIcon className="text-muted" />,
  warn: <TriangleAlertIcon className="text-warn" />,
};

function lineFor({ photo, studio, option }: ShownResult): ReturnType<typeof summarise> {
  if (option === "rebuilt") {
    const shown = studio && previewedTry(studio);
    const detail = shown ? describeFaces(shown, studio.touchUp.edits.likeness) : "";
    return { tone: "plain", title: "Redrawn by AI", detail };
  }
  if (studio?.linkedId && needsHelp(photo, option))
    return {
      tone: "plain",
      title: "You have asked an artist",
      detail: "This is what our AI could do.",
    };
  if (photo.report) return summarise(photo.report);
  const { name, promise } = OPTION_DETAILS[option];
  return { tone: "good", title: name, detail: promise };
}

/** What she should know before paying, in one line. */
export function Verdict(shown: ShownResult): ReactNode {
  const { tone, title, detail } = lineFor(shown);
  return (
    <p
      role="status"
      className="flex gap-2 leading-snug *:[svg]:mt-0.5 *:[svg]:size-5 *:[svg]:shrink-0"
    >
      {SYMBOLS[tone]}
      <span>
        {title && <strong className="font-semibold">{title}.</strong>} {detail}
      </span>
    </p>
  );
}
