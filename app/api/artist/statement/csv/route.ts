import { statementQuerySchema } from "@/lib/domain/schemas/money";
import { csvReply } from "@/lib/http/file-replies";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStatement, statementCsv } from "@/lib/use-cases/money/artist-statements";

export const GET = route({
  summary: "A month's jobs and pay as a file",
  access: "artist",
  query: statementQuerySchema,
  reply: raw("text/csv"),
  handle: async ({ caller, query }) =>
    csvReply(`statement-${query.month}.csv`, statementCsv(await getStatement(caller, query))),
});
