import type { Metadata } from "next";
import type { ReactElement } from "react";
import { SignInLinkForm } from "@/components/auth/sign-in-link-form";
import { SpentLink } from "@/components/auth/spent-link";
import { ButtonAnchor } from "@/components/ui/button";
import { loginPathFor, safePagePath } from "@/lib/domain/users/return-path";
import { getPageCaller } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { findLinkedAccount } from "@/lib/use-cases/account/sign-in-link";

export const metadata: Metadata = { title: "Sign in with your link", robots: { index: false } };

export default async function SignInLinkPage({
  searchParams,
}: PageProps<"/sign-in-link">): Promise<ReactElement> {
  const { token = "", next: requested } = await readPageQuery(searchParams);
  const next = safePagePath(requested);
  const [linked, caller] = await Promise.all([findLinkedAccount(token), getPageCaller()]);
  if (!linked) {
    return (
      <SpentLink>
        <ButtonAnchor href={caller ? next : `${loginPathFor(next)}#sign-in`}>
          {caller ? "Continue" : "Ask for a New Link"}
        </ButtonAnchor>
      </SpentLink>
    );
  }
  const { id, email, isEmailVerified, passwordHash } = linked.account;
  const dropsPassword = !isEmailVerified && passwordHash !== null && caller?.id !== id;
  return (
    <SignInLinkForm
      {...{ token, email, next, dropsPassword }}
      wasAskedByGuest={linked.guestId !== null}
    />
  );
}
