import { cache } from "react";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import { listExamples } from "@/lib/use-cases/shop/shop-profile";

/** Read once for each page, which needs them for its metadata too. */
export const getPageShop = cache(() => readShopIdentity());
export const getPageExamples = cache(listExamples);
