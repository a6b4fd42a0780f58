import { supportRequestSchema } from "@/lib/domain/schemas/account";
import { identifyCaller } from "@/lib/http/identify-caller";
import { readJson } from "@/lib/http/read-request";
import { clientAddressOf } from "@/lib/http/request-guards";
import { ok, publicRoute } from "@/lib/http/route";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { askSupport } from "@/lib/use-cases/shop/ask-support";

export const POST = publicRoute(async ({ request }) => {
  const question = await readJson(request, supportRequestSchema);
  await countAttempt("supportByAddress", clientAddressOf(request));
  const caller = await identifyCaller(request.headers);
  await askSupport(question, caller?.id);
  return ok();
});
