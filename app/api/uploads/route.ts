import { z } from "zod";
import { moment } from "@/lib/domain/replies/fields";
import { uploadRequestSchema } from "@/lib/domain/schemas/photos";
import { guestSenderOf } from "@/lib/http/guest-sender";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { createUpload } from "@/lib/use-cases/files/uploads";

export const POST = route({
  summary: "Get a short-lived address to PUT one file to",
  access: "guest",
  body: uploadRequestSchema,
  reply: data(z.object({ uploadId: z.guid(), url: z.string(), expiresAt: moment }), 201),
  handle: ({ request, caller, body }) =>
    createUpload(caller.id, body, guestSenderOf(request, caller)),
});
