import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { RegisterForm } from "@/components/auth/register-form";
import { safeReturnPath } from "@/lib/domain/return-path";
import { getPageCaller } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Create your account" };

export default async function RegisterPage({
  searchParams,
}: PageProps<"/register">): Promise<ReactElement> {
  const next = safeReturnPath((await readPageQuery(searchParams)).next);
  if (await getPageCaller()) redirect(next);
  return <RegisterForm next={next} />;
}
