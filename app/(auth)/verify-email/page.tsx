import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AuthCard } from "@/components/auth/auth-card";
import { VerifyEmailForm } from "@/components/auth/verify-email-form";
import { SpentLink } from "@/components/auth/spent-link";
import { ButtonAnchor, ButtonLink } from "@/components/ui/button";
import { loginPathFor } from "@/lib/domain/users/return-path";
import { getPageCaller } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { findLink } from "@/lib/use-cases/account/account-tokens";

export const metadata: Metadata = { title: "Confirm your email address", robots: { index: false } };

export default async function VerifyEmailPage({
  searchParams,
}: PageProps<"/verify-email">): Promise<ReactElement> {
  const { token = "" } = await readPageQuery(searchParams);
  const [link, caller] = await Promise.all([findLink("verify_email", token), getPageCaller()]);
  if (link && link.userId === caller?.id) return <VerifyEmailForm token={token} />;
  // A stranger may have given her address. If she confirmed it, his password would open
  // all that she later puts there.
  if (link) {
    return (
      <AuthCard title="Confirm your email address">
        <p>
          Please sign in to this account first{caller && ", after signing out of the other one"}. If
          you did not make it, ignore our mail.
        </p>
        <ButtonAnchor href={loginPathFor(`/verify-email?${new URLSearchParams({ token })}`)}>
          Sign In to Confirm
        </ButtonAnchor>
      </AuthCard>
    );
  }
  return (
    <SpentLink>
      <p>If your address still needs confirming, your account page can send a new link.</p>
      <ButtonLink href="/account">Go to My Account</ButtonLink>
    </SpentLink>
  );
}
