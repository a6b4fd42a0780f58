import { originalQuerySchema } from "@/lib/domain/schemas/photos";
import { fileReply } from "@/lib/http/file-replies";
import { readQuery } from "@/lib/http/read-request";
import { userRoute } from "@/lib/http/route";
import { getOriginal } from "@/lib/use-cases/downloads/get-original";

export const GET = userRoute(async ({ request, caller, params }) => {
  const query = readQuery(request, originalQuerySchema);
  return fileReply(request, await getOriginal(caller, params.id, query), query.download);
});
