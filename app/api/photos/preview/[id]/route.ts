import { resultQuerySchema } from "@/lib/domain/schemas/photos";
import { fileReply } from "@/lib/http/file-replies";
import { readQuery } from "@/lib/http/read-request";
import { userRoute } from "@/lib/http/route";
import { getResult } from "@/lib/use-cases/downloads/get-result";

// A download waits for a touch-up that is being applied.
export const maxDuration = 300;

export const GET = userRoute(async ({ request, caller, params }) => {
  const query = readQuery(request, resultQuerySchema);
  return fileReply(request, await getResult(caller, params.id, query), query.download);
});
