import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { RegisterForm } from "@/components/auth/register-form";
import { isAccountReason } from "@/lib/domain/users/guests";
import { safeReturnPath, withCoupon } from "@/lib/domain/users/return-path";
import { getPageCaller } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Create your account" };

export default async function RegisterPage({
  searchParams,
}: PageProps<"/register">): Promise<ReactElement> {
  const query = await readPageQuery(searchParams);
  const next = withCoupon(safeReturnPath(query.next), query.coupon);
  if (await getPageCaller()) redirect(next);
  return (
    <RegisterForm next={next} reason={isAccountReason(query.reason) ? query.reason : undefined} />
  );
}
