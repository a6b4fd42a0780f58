import { restorationReply } from "@/lib/domain/replies/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPhoto } from "@/lib/use-cases/photos/get-photos";
import { retryRestoration } from "@/lib/use-cases/intake/retry-restoration";

export const POST = route({
  summary: "Restart a failed AI restoration",
  access: "guest",
  reply: data(restorationReply),
  async handle({ caller, params }) {
    await retryRestoration(caller, params.id);
    return getPhoto(caller, params.id);
  },
});
