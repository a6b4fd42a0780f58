import { fileReply } from "@/lib/http/file-replies";
import { userRoute } from "@/lib/http/route";
import { getRepairs } from "@/lib/use-cases/studio/get-repairs";

export const GET = userRoute(async ({ request, caller, params }) =>
  fileReply(request, await getRepairs(caller, params.id)),
);
