import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { LiveDraft } from "./draft-store";
import { lookAt, waitingForLook } from "./look-at-photo";

/** Has one photo after another looked at, whichever step is on screen. */
export function useProposals(draft: LiveDraft): void {
  const queryClient = useQueryClient();
  const nextId = waitingForLook(draft).at(0)?.id;
  useEffect(() => {
    if (nextId) void lookAt(queryClient, nextId);
  }, [nextId, queryClient]);
}
