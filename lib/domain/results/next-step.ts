// What the results screen makes of a verdict.
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import { wantsRebuild } from "@/lib/domain/studio/studio";
import { OPTION_DETAILS, type ResultOption } from "./options";
import { hasHardlyChanged, isUnsureOfNegative } from "./report";

export type NextStep = "save" | "buy" | "rebuild" | "artist";

/** Whether the version that she looks at is still ruined. */
export function needsHelp({ report }: Restoration, option: ResultOption): boolean {
  return report?.verdict.state === "needs_artist" && option !== "rebuilt";
}

/** Her answer takes the doubt out of the report. */
export function mayBeNegative({ report }: Restoration): boolean {
  return report !== null && isUnsureOfNegative(report);
}

/** Whether to offer it for sale unasked, among the photos of a batch. */
export function isWorthBuying(photo: Restoration): boolean {
  const { report, chosenOption } = photo;
  const isAsItWas = report && hasHardlyChanged(report) && !OPTION_DETAILS[chosenOption].isExtra;
  return !needsHelp(photo, chosenOption) && !isAsItWas && !mayBeNegative(photo) && !photo.copyOfId;
}

export function nextStepFor(
  photo: Restoration,
  option: ResultOption,
  studio: Studio | undefined,
): NextStep {
  if (photo.isPaid) return "save";
  if (!studio || !wantsRebuild(photo)) return "buy";
  if (studio.hosted && !studio.hosted.needsVerifiedEmail) return "rebuild";
  return needsHelp(photo, option) && !studio.linkedId ? "artist" : "buy";
}
