import type { Metadata } from "next";
import type { ReactElement } from "react";
import { VerifyEmailForm } from "@/components/auth/verify-email-form";
import { SpentLink } from "@/components/auth/spent-link";
import { ButtonLink } from "@/components/ui/button";
import { readPageQuery } from "@/lib/http/page-query";
import { isTokenUsable } from "@/lib/use-cases/account/account-tokens";

export const metadata: Metadata = { title: "Confirm your email address", robots: { index: false } };

export default async function VerifyEmailPage({
  searchParams,
}: PageProps<"/verify-email">): Promise<ReactElement> {
  const { token = "" } = await readPageQuery(searchParams);
  if (await isTokenUsable("verify_email", token)) return <VerifyEmailForm token={token} />;
  return (
    <SpentLink>
      <p>If your address still needs confirming, your account page can send a new link.</p>
      <ButtonLink href="/account">Go to My Account</ButtonLink>
    </SpentLink>
  );
}
