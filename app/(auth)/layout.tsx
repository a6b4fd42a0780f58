import type { ReactElement, ReactNode } from "react";
import { SameLogin } from "@/components/layout/same-login";
import { getPageCaller } from "@/lib/http/page-guards";

export default async function AuthLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  return <SameLogin userId={(await getPageCaller())?.id}>{children}</SameLogin>;
}
