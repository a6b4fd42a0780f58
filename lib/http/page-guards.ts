import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { loginPathFor } from "@/lib/domain/return-path";
import type { Caller } from "@/lib/use-cases/users/logins";
import { identifyCaller } from "./identify-caller";
import { REQUESTED_PATH_HEADER } from "./requested-path";

/** By cookie alone: a proxy in front of the shop may add an Authorization header of its own. */
export const getPageCaller = cache(async (): Promise<Caller | null> => {
  const cookie = (await headers()).get("cookie") ?? "";
  return identifyCaller(new Headers({ cookie }));
});

export async function requireUser(): Promise<Caller> {
  const caller = await getPageCaller();
  if (caller) return caller;
  redirect(loginPathFor((await headers()).get(REQUESTED_PATH_HEADER) ?? "/"));
}

export async function requireAdmin(): Promise<Caller> {
  const caller = await requireUser();
  if (caller.role !== "admin") redirect("/");
  return caller;
}
