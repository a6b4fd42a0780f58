import { uploadPageSchema } from "@/lib/domain/schemas/photos";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { withdrawUpload } from "@/lib/use-cases/intake/withdraw-upload";

export const POST = route({
  summary:
    "Take an upload back, and delete the unpaid photos made from it or from one `page` of it",
  access: "guest",
  body: uploadPageSchema,
  reply: DONE,
  handle: ({ caller, body }) => withdrawUpload(caller.id, body),
});
