import { toSavedDefaults } from "@/lib/domain/prints/recipient";
import { recipientSchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { saveAddress } from "@/lib/use-cases/account/update-profile";

export const PUT = userRoute(async ({ request, caller }) => {
  const address = await readJson(request, recipientSchema);
  await saveAddress(caller.id, address);
  return ok(toSavedDefaults(address));
});

export const DELETE = userRoute(async ({ caller }) => {
  await saveAddress(caller.id, null);
  return ok(toSavedDefaults(null));
});
