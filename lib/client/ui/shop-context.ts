"use client";

import { createContext, useContext } from "react";
import type { User } from "@/lib/domain/replies/users";
import type { ShopInfo } from "@/lib/domain/shop/shop";

export interface ShopSession {
  shop: ShopInfo;
  /** Null for a guest too, so that code which asks for an account never takes her for one. */
  user: User | null;
  guest: User | null;
}

export const ShopContext = createContext<ShopSession | null>(null);

export function useShopSession(): ShopSession {
  const value = useContext(ShopContext);
  if (!value) throw new Error("ShopContext is missing");
  return value;
}

export function useShop(): ShopInfo {
  return useShopSession().shop;
}

/** For pages behind the login. On those that admit guests, it may be a guest. */
export function useUser(): User {
  const { user, guest } = useShopSession();
  const owner = user ?? guest;
  if (!owner) throw new Error("This page needs a signed-in user");
  return owner;
}

export function useIsGuest(): boolean {
  return useShopSession().guest !== null;
}
