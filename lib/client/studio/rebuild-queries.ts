import { useMutation, useMutationState, useQueryClient } from "@tanstack/react-query";
import { apiUrl } from "@/lib/client/api/api";
import { withState } from "@/lib/client/api/picture-urls";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { RebuildTry } from "@/lib/domain/replies/rebuild";
import type { Studio } from "@/lib/domain/replies/studio";
import type { FaceQuery } from "@/lib/domain/schemas/studio";
import { isRebuilding } from "@/lib/domain/studio/studio";
import { previewedVersion, useStudioChange } from "./studio-queries";

const requestKey = (photoId: string): string[] => ["rebuild-request", photoId];

export const seenTryKey = (photoId: string): string => `seen-try:${photoId}`;

export interface RebuildProblem {
  kind: "request" | "picture";
  /** New with every try. */
  id: string;
  message: string;
}

interface RebuildProgress {
  isSending: boolean;
  isBusy: boolean;
  /** Why the latest request failed, and the latest picture. */
  problems: RebuildProblem[];
}

/** Sends this photo to the hosted model, and any others whose ids are given. */
export function useRebuildRequest(photoId: string): (alsoIds?: string[]) => void {
  const queryClient = useQueryClient();
  const call = useStudioChange("POST /studio/{id}/hosted", photoId);
  const { mutate } = useMutation({
    mutationKey: requestKey(photoId),
    mutationFn: (alsoIds: string[]) => call.mutateAsync({ tool: "rebuild", alsoIds }),
    // The others' studios do not know yet that they are at work.
    onSettled: () => void queryClient.invalidateQueries({ queryKey: PHOTOS_KEY }),
  });
  return (alsoIds = []) => mutate(alsoIds);
}

/** Follows a try from the press until it is on show, also after its dialog has closed. */
export function useRebuildProgress(photo: Restoration, studio: Studio): RebuildProgress {
  const request = useMutationState({ filters: { mutationKey: requestKey(photo.id) } }).at(-1);
  const { callId, message, tries } = studio.guide;
  const isFirstOnItsWay =
    tries.length > 0 && !photo.resultSizes.rebuilt && studio.touchUp.status !== "failed";
  const isSending = request?.status === "pending";
  const isBusy = isSending || isRebuilding(studio) || isFirstOnItsWay;
  const problems: RebuildProblem[] = [];
  if (request?.error)
    problems.push({
      kind: "request",
      id: String(request.submittedAt),
      message: request.error.message,
    });
  if (callId && message && !isBusy) problems.push({ kind: "picture", id: callId, message });
  return { isSending, isBusy, problems };
}

/** The try that the previews show. */
export function previewedTry({ guide, touchUp }: Studio): RebuildTry | undefined {
  return guide.tries.find(({ id }) => id === touchUp.sizes.rebuilt?.rebuild?.id);
}

export function rebuiltFaceUrl(
  photo: Restoration,
  studio: Studio,
  number: number,
  side: FaceQuery["side"],
): string {
  const query = { side, option: "rebuilt" } as const;
  const url = apiUrl("GET /studio/{id}/faces/{number}", { id: photo.id, number, query });
  // The slider changes only ours, and the other two would blink if they loaded again.
  return side === "after"
    ? withState(url, { ...photo, version: previewedVersion(photo, studio) })
    : `${url}&state=${previewedTry(studio)?.id}`;
}

export function inventedUrl({ id }: Restoration, rebuildId: string): string {
  return `${apiUrl("GET /studio/{id}/invented", { id })}?state=${rebuildId}`;
}
