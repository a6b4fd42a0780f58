import { Client } from "./client";
import { PASSWORD, type Shop } from "./shop";

let addressCount = 0;

/** Each comes from a network address of her own, unless one is given. */
export async function startGuest(
  shop: Shop,
  trackingData: object = {},
  address = `192.0.2.${++addressCount}`,
) {
  const login = await shop
    .visitor()
    .succeed("POST", "/auth/guest", { trackingData }, { "X-Forwarded-For": address });
  return new Client(shop.url, login);
}

/** Registers with the guest's login in the request, as her browser would. */
export async function registerGuest(guest: Client, fields: object = {}) {
  const account = {
    firstName: "Test",
    lastName: "Customer",
    email: `${crypto.randomUUID()}@example.com`,
    password: PASSWORD,
  };
  return new Client(
    guest.shopUrl,
    await guest.succeed("POST", "/auth/register", { ...account, ...fields }),
  );
}
