import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { loginPathFor } from "@/lib/domain/users/return-path";
import { isGuest } from "@/lib/domain/users/users";
import type { Caller } from "@/lib/use-cases/users/logins";
import { cookieHolder, identifyCallerOrGuest } from "./identify-caller";
import { REQUESTED_PATH_HEADER } from "./requested-path";

/** By cookie alone: a proxy in front of the shop may add an Authorization header of its own. */
async function cookieHeaders(): Promise<Headers> {
  return new Headers({ cookie: (await headers()).get("cookie") ?? "" });
}

export const getPageCallerOrGuest = cache(async (): Promise<Caller | null> =>
  identifyCallerOrGuest(await cookieHeaders()),
);

/** A guest counts as a visitor. */
export async function getPageCaller(): Promise<Caller | null> {
  const caller = await getPageCallerOrGuest();
  return caller && !isGuest(caller) ? caller : null;
}

/** When her login ends, she has nothing to sign in to. */
export async function isGuestsBrowser(): Promise<boolean> {
  return (await cookieHolder(await cookieHeaders())) === "guest";
}

async function sendToLogin(): Promise<never> {
  const requested = (await headers()).get(REQUESTED_PATH_HEADER) ?? "/";
  const hasEnded = (await cookieHolder(await cookieHeaders())) === "account";
  redirect(loginPathFor(requested, { hasEnded }));
}

export async function requireUserOrGuest(): Promise<Caller> {
  return (await getPageCallerOrGuest()) ?? sendToLogin();
}

export async function requireUser(): Promise<Caller> {
  return (await getPageCaller()) ?? sendToLogin();
}

export async function requireAdmin(): Promise<Caller> {
  const caller = await requireUser();
  if (caller.role !== "admin") redirect("/");
  return caller;
}
