import { ShopError } from "@/lib/domain/errors";
import { guarded } from "@/lib/http/guarded";

const unknownRoute = guarded(async () => {
  throw new ShopError("not_found", "There is no such route");
});

export {
  unknownRoute as DELETE,
  unknownRoute as GET,
  unknownRoute as PATCH,
  unknownRoute as POST,
  unknownRoute as PUT,
};
