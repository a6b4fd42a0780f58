import type { PropsWithChildren, ReactElement } from "react";
import { SameLogin } from "@/components/layout/same-login";
import { getPageCallerOrGuest } from "@/lib/http/page-guards";

export default async function ShopLayout({ children }: PropsWithChildren): Promise<ReactElement> {
  return <SameLogin userId={(await getPageCallerOrGuest())?.id}>{children}</SameLogin>;
}
