import { previewViewReply } from "@/lib/domain/replies/funnel";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { notePreviewSeen } from "@/lib/use-cases/marketing/preview-views";

export const POST = route({
  summary: "Say that the owner has this result on screen",
  access: "guest",
  reply: data(previewViewReply),
  handle: ({ caller, params }) => notePreviewSeen(caller.id, params.id),
});
