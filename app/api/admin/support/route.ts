import { supportListReply } from "@/lib/domain/replies/support";
import { supportQuerySchema } from "@/lib/domain/schemas/support";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listSupportRequests } from "@/lib/use-cases/admin/support/find-requests";

export const GET = route({
  summary: "The support inbox",
  access: "admin",
  query: supportQuerySchema,
  reply: flat(supportListReply),
  handle: ({ query }) => listSupportRequests(query),
});
