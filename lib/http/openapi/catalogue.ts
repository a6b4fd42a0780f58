import { ACCOUNT_ROUTES } from "./account-routes";
import { ADMIN_ROUTES } from "./admin-routes";
import { ARTIST_ROUTES } from "./artist-routes";
import { ORDER_ROUTES } from "./order-routes";
import { PHOTO_ROUTES } from "./photo-routes";
import { PREPARE_ROUTES } from "./prepare-routes";
import type { RouteCatalogue } from "./route-description";
import { SERVICE_ROUTES } from "./service-routes";
import { STUDIO_ROUTES } from "./studio-routes";

/** Every route, by area. A test fails when a route under app/api is missing here. */
export const ROUTES_BY_AREA: Record<string, RouteCatalogue> = {
  Account: ACCOUNT_ROUTES,
  Photos: PHOTO_ROUTES,
  Preparing: PREPARE_ROUTES,
  Studio: STUDIO_ROUTES,
  Orders: ORDER_ROUTES,
  Artists: ARTIST_ROUTES,
  "Back office": ADMIN_ROUTES,
  Services: SERVICE_ROUTES,
};
