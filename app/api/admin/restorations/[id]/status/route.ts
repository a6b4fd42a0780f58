import { restorationReply } from "@/lib/domain/replies/photos";
import { restorationStatusSchema } from "@/lib/domain/schemas/admin";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setRestorationStatus } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const PATCH = route({
  summary: "Set any status, except completed without a result",
  access: "admin",
  body: restorationStatusSchema,
  reply: data(restorationReply),
  handle: ({ caller, params, body }) => setRestorationStatus(caller, params.id, body),
});
