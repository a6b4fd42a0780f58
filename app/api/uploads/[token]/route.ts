import { streamBody } from "@/lib/http/read-request";
import { ok, publicRoute } from "@/lib/http/route";
import { receiveUpload } from "@/lib/use-cases/files/uploads";

export const PUT = publicRoute(async ({ request, params }) => {
  await receiveUpload(params.token, (maxBytes) => streamBody(request, maxBytes));
  return ok();
});
