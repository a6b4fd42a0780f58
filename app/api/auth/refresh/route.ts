import { refreshSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { publicRoute } from "@/lib/http/route";
import { refreshReply } from "@/lib/http/sign-in";

export const POST = publicRoute(async ({ request }) => {
  const { refreshToken } = await readJson(request, refreshSchema);
  return refreshReply(refreshToken);
});
