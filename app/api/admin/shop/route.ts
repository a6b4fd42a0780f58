import { shopProfileReply } from "@/lib/domain/replies/shop";
import { shopProfileSchema } from "@/lib/domain/schemas/shop";
import { DONE, flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getShopProfile, saveShopProfile } from "@/lib/use-cases/shop/shop-profile";

export const GET = route({
  summary: "The shop's name, look and examples",
  access: "admin",
  reply: flat(shopProfileReply),
  handle: () => getShopProfile(),
});

export const PUT = route({
  summary: "Set the shop's name, landing text, accent and whether guests may try it",
  access: "admin",
  body: shopProfileSchema,
  reply: DONE,
  handle: ({ caller, body }) => saveShopProfile(caller, body),
});
