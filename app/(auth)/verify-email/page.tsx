import type { Metadata } from "next";
import type { ReactElement } from "react";
import { VerifyEmailForm } from "@/components/auth/verify-email-form";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Confirm your email address", robots: { index: false } };

export default async function VerifyEmailPage({
  searchParams,
}: PageProps<"/verify-email">): Promise<ReactElement> {
  const { token = "" } = await readPageQuery(searchParams);
  return <VerifyEmailForm token={token} />;
}
