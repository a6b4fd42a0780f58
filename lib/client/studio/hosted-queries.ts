import { useMutation, useMutationState } from "@tanstack/react-query";
import type { HostedState } from "@/lib/domain/replies/studio";
import { HOSTED_TOOLS, type HostedTool } from "@/lib/domain/studio/hosted";
import { useStudioChange } from "./studio-queries";

const NOT_SAVED = "Your strokes are not saved yet, so nothing was sent. Please try again.";

const requestKey = (photoId: string): string[] => ["hosted-request", photoId];

export interface HostedProgress {
  tool: HostedTool;
  isBusy: boolean;
  /** Why the latest try failed. Its id is new with every try. */
  problem: { id: string; message: string } | null;
}

/** Asks for a hosted tool once `saveEdits` has saved the strokes that it is to work on. */
export function useHostedRequest(
  photoId: string,
  saveEdits: () => Promise<boolean>,
): (tool: HostedTool) => void {
  const call = useStudioChange("POST /studio/{id}/hosted", photoId);
  return useMutation({
    mutationKey: requestKey(photoId),
    async mutationFn(tool: HostedTool) {
      if (!(await saveEdits())) throw new Error(NOT_SAVED);
      await call.mutateAsync({ tool });
    },
  }).mutate;
}

/** Follows each tool from the press to the provider's answer, also after its dialog has closed. */
export function useHostedProgress(photoId: string, hosted: HostedState | null): HostedProgress[] {
  const requests = useMutationState({ filters: { mutationKey: requestKey(photoId) } });
  if (!hosted) return [];
  return HOSTED_TOOLS.map((tool) => {
    const { callId, status, message } = hosted.tools[tool];
    const request = requests.findLast(({ variables }) => variables === tool);
    if (request?.status === "pending" || status === "working")
      return { tool, isBusy: true, problem: null };
    const problem = request?.error
      ? { id: String(request.submittedAt), message: request.error.message }
      : callId && message && { id: callId, message };
    return { tool, isBusy: false, problem: problem || null };
  });
}
