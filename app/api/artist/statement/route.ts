import { statementReply } from "@/lib/domain/replies/money";
import { statementQuerySchema } from "@/lib/domain/schemas/money";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStatement } from "@/lib/use-cases/money/artist-statements";

export const GET = route({
  summary: "A month's jobs and pay",
  access: "artist",
  query: statementQuerySchema,
  reply: flat(statementReply),
  handle: ({ caller, query }) => getStatement(caller, query),
});
