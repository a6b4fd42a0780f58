import { randomUUID } from "node:crypto";
import { type AccessRules, adminOnly, anyone, signedIn, type Subject } from "./rule";

const newTerms = () => ({ code: randomUUID().slice(0, 8), percent: 5 });

async function newCoupon({ admin }: Subject) {
  const body = newTerms();
  const { id } = await admin.data("POST", "/admin/coupons", body);
  return { params: { id }, body };
}

const ofOwnerAsArtist =
  (body: object) =>
  ({ owner }: Subject) => ({ params: { id: owner.id }, body });

/** An artist asks for a statement that is not her own. */
const ofAdmin = ({ admin }: Subject) => ({ query: { artistId: admin.id } });

export const MONEY_RULES: AccessRules = {
  "GET /pricing/list": { expects: anyone() },
  "GET /admin/prices": { expects: adminOnly() },
  "PUT /admin/prices": {
    expects: adminOnly(),
    request: async ({ admin }) => ({ body: await admin.data("GET", "/admin/prices") }),
  },
  "GET /admin/coupons": { expects: adminOnly() },
  "POST /admin/coupons": { expects: adminOnly(201), request: () => ({ body: newTerms() }) },
  "PUT /admin/coupons/{id}": { expects: adminOnly(), request: newCoupon },
  "PUT /cart/coupon": { expects: signedIn(), request: newCoupon },
  "DELETE /cart/coupon": { expects: signedIn() },
  "GET /cart/new-previews": { expects: signedIn() },
  // It acts only on the caller's own cart.
  "DELETE /cart/new-previews/{id}": { expects: signedIn() },
  "GET /admin/artists": { expects: adminOnly() },
  "PUT /admin/artists/{id}/rate": { expects: adminOnly(), request: ofOwnerAsArtist({ rate: 10 }) },
  "POST /admin/artists/{id}/paid": {
    expects: adminOnly(409),
    request: ofOwnerAsArtist({ month: "2020-01", expectedAmount: 1 }),
  },
  "GET /artist/statement": { expects: adminOnly(200, { artist: 404 }), request: ofAdmin },
  "GET /artist/statement/csv": { expects: adminOnly(200, { artist: 404 }), request: ofAdmin },
  "GET /admin/profit": { expects: adminOnly() },
  "PUT /admin/profit/ad-spend": {
    expects: adminOnly(),
    request: () => ({ body: { month: "2020-01", source: "google", amount: 1 } }),
  },
  "PUT /admin/profit/estimates": {
    expects: adminOnly(),
    request: async ({ admin }) => ({
      body: (await admin.succeed("GET", "/admin/profit")).estimates,
    }),
  },
};
