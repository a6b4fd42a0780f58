import { historyQuerySchema } from "@/lib/domain/schemas/photos";
import { readQuery } from "@/lib/http/read-request";
import { flatReply, userRoute } from "@/lib/http/route";
import { getHistory } from "@/lib/use-cases/restorations/get-restorations";

export const GET = userRoute(async ({ request, caller }) => {
  const history = await getHistory(caller, readQuery(request, historyQuerySchema));
  return flatReply(history);
});
