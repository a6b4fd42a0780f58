import { ShopError } from "@/lib/domain/errors";
import { signedInReply } from "@/lib/domain/replies/users";
import { arrivalSchema } from "@/lib/domain/schemas/arrivals";
import { identifyCallerOrGuest } from "@/lib/http/identify-caller";
import { flat } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { startSession } from "@/lib/http/sign-in";
import { createGuest } from "@/lib/use-cases/guests/guests";

export const POST = route({
  summary:
    "Become a guest, who may try a few photos. Send her login along when she registers or signs in",
  access: "public",
  body: arrivalSchema,
  reply: flat(signedInReply, 201),
  async handle({ request, body }) {
    if (await identifyCallerOrGuest(request.headers))
      throw new ShopError("conflict", "You can already upload photos.");
    return startSession(await createGuest(body.trackingData, clientAddressOf(request)));
  },
});
