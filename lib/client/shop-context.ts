"use client";

import { createContext, useContext } from "react";
import type { User } from "@/lib/domain/replies/users";
import type { ShopInfo } from "@/lib/domain/shop";

export const ShopContext = createContext<{ shop: ShopInfo; user: User | null } | null>(null);

function useShopContext(): { shop: ShopInfo; user: User | null } {
  const value = useContext(ShopContext);
  if (!value) throw new Error("ShopContext is missing");
  return value;
}

export function useShop(): ShopInfo {
  return useShopContext().shop;
}

/** For pages behind the login. */
export function useUser(): User {
  const { user } = useShopContext();
  if (!user) throw new Error("This page needs a signed-in user");
  return user;
}
