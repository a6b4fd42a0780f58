import { restorationReply } from "@/lib/domain/replies/photos";
import { photoStatusSchema } from "@/lib/domain/schemas/admin";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setPhotoStatus } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const PATCH = route({
  summary: "Set any status, except completed without a result",
  access: "admin",
  body: photoStatusSchema,
  reply: data(restorationReply),
  handle: ({ caller, params, body }) => setPhotoStatus(caller, params.id, body),
});
