import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ResetPasswordForm } from "@/components/auth/reset-password-form";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Choose a new password", robots: { index: false } };

export default async function ResetPasswordPage({
  searchParams,
}: PageProps<"/reset-password">): Promise<ReactElement> {
  const { token = "" } = await readPageQuery(searchParams);
  return <ResetPasswordForm token={token} />;
}
