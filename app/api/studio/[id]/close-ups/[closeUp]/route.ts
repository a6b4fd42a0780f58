import { closeUpQuerySchema } from "@/lib/domain/schemas/studio";
import { fileReply } from "@/lib/http/file-replies";
import { readQuery } from "@/lib/http/read-request";
import { userRoute } from "@/lib/http/route";
import { getCloseUp } from "@/lib/use-cases/studio/close-ups";

export const GET = userRoute(async ({ request, caller, params }) => {
  const query = readQuery(request, closeUpQuerySchema);
  return fileReply(request, await getCloseUp(caller, params.id, params.closeUp, query));
});
