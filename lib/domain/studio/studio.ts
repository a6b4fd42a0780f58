import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { Size } from "../size";
import type { Edits } from "./edits";

/** What a visitor with a share link is told. It names neither the owner nor the file. */
export interface SharedPhoto extends Size {
  version: number;
  hasAddedColour: boolean;
  isRebuilt: boolean;
}

export function isRebuilding({ guide, hosted, touchUp }: Studio): boolean {
  const calls = [guide, ...Object.values(hosted?.tools ?? {})];
  const previewedId = touchUp.sizes.rebuilt?.rebuild?.id;
  const awaitsPreview =
    touchUp.status === "applying" && (touchUp.edits.rebuildId ?? previewedId) !== previewedId;
  return awaitsPreview || calls.some(({ status }) => status === "working");
}

export function isAtWork(studio: Studio): boolean {
  const isBatchAtWork = Boolean(studio.hosted?.workingIds.length);
  return studio.touchUp.status === "applying" || isRebuilding(studio) || isBatchAtWork;
}

/** The try that these edits show. `tries` run from the oldest. */
export function shownTry<Try extends { id: string }>(
  tries: Try[],
  { rebuildId }: Edits,
): Try | undefined {
  return tries.find(({ id }) => id === rebuildId) ?? tries.at(-1);
}

/** Whether rebuilding is the main thing to do with a photo. */
export function wantsRebuild({ report, resultSizes }: Restoration): boolean {
  const state = report?.verdict.state;
  return Boolean(state) && state !== "finished" && !resultSizes.rebuilt;
}

/** Dollars already paid for the AI result behind an artist's job. */
export function creditOn({ mode }: Restoration, studio: Studio | undefined): number {
  return mode === "human" ? (studio?.artistCredit ?? 0) : 0;
}
