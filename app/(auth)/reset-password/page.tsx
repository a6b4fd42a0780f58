import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ResetPasswordForm } from "@/components/auth/reset-password-form";
import { SpentLink } from "@/components/auth/spent-link";
import { ButtonLink } from "@/components/ui/button";
import { readPageQuery } from "@/lib/http/page-query";
import { isTokenUsable } from "@/lib/use-cases/account/account-tokens";

export const metadata: Metadata = { title: "Choose a new password", robots: { index: false } };

export default async function ResetPasswordPage({
  searchParams,
}: PageProps<"/reset-password">): Promise<ReactElement> {
  const { token = "" } = await readPageQuery(searchParams);
  if (await isTokenUsable("reset_password", token)) return <ResetPasswordForm token={token} />;
  return (
    <SpentLink>
      <ButtonLink href="/forgot-password">Ask for a New Link</ButtonLink>
      <ButtonLink href="/login#sign-in" variant="secondary">
        Sign In
      </ButtonLink>
    </SpentLink>
  );
}
