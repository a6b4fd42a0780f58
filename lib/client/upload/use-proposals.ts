import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import type { LiveTray } from "./tray-store";
import { lookAt, waitingForLook } from "./look-at-photo";

/** Has one photo after another looked at, whichever step is on screen. */
export function useProposals(tray: LiveTray): void {
  const queryClient = useQueryClient();
  const nextId = waitingForLook(tray).at(0)?.id;
  useEffect(() => {
    if (nextId) void lookAt(queryClient, nextId);
  }, [nextId, queryClient]);
}
