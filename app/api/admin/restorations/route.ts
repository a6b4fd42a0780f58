import { restorationListReply } from "@/lib/domain/replies/admin-records";
import { restorationsQuerySchema } from "@/lib/domain/schemas/admin";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listRestorations } from "@/lib/use-cases/admin/restorations/list-restorations";

export const GET = route({
  summary: "Search everyone's restorations",
  access: "admin",
  query: restorationsQuerySchema,
  reply: flat(restorationListReply),
  handle: ({ query }) => listRestorations(query),
});
