import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { changePhoto, currentDraft, type LiveDraft } from "./draft-store";

/** Proposes for one photo after another while the upload step is on screen. Returns how many still wait. */
export function useProposals({ photos, transfers }: LiveDraft): number {
  const queryClient = useQueryClient();
  const waiting = photos.filter(({ id, findings }) => findings === undefined && !transfers[id]);
  const nextId = waiting[0]?.id;
  useEffect(() => {
    const photo = currentDraft().photos.find(({ id }) => id === nextId);
    if (!photo) return;
    const leaving = new AbortController();
    import("./propose").then(
      ({ propose }) => propose(queryClient, photo, leaving.signal),
      () => changePhoto(photo.id, { findings: null }),
    );
    return () => leaving.abort();
  }, [nextId, queryClient]);
  return waiting.length;
}
