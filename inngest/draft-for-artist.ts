import { inHeavyTurn, type JobDefinition } from "@/lib/providers/jobs";
import { finishDraft, makeDraft } from "@/lib/use-cases/artist/make-draft";

export const draftForArtistJob: JobDefinition = {
  name: "draft-for-artist",
  retries: 1,
  concurrency: 1,
  steps: [{ name: "repair", run: (id) => inHeavyTurn(() => makeDraft(id)) }],
  onFailure: (id) => finishDraft(id, "failed"),
};
