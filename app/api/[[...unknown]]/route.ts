import { ShopError } from "@/lib/domain/errors";
import { publicRoute } from "@/lib/http/route";

const unknownRoute = publicRoute(async () => {
  throw new ShopError("not_found", "There is no such route");
});

export {
  unknownRoute as DELETE,
  unknownRoute as GET,
  unknownRoute as PATCH,
  unknownRoute as POST,
  unknownRoute as PUT,
};
