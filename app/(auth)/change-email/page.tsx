import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AuthCard } from "@/components/auth/auth-card";
import { NewEmailForm } from "@/components/auth/new-email-form";
import { ButtonLink } from "@/components/ui/button";
import { requireUser } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { getNewEmail } from "@/lib/use-cases/account/change-email";

export const metadata: Metadata = { title: "Confirm your new address", robots: { index: false } };

export default async function ChangeEmailPage({
  searchParams,
}: PageProps<"/change-email">): Promise<ReactElement> {
  const caller = await requireUser();
  const { token = "" } = await readPageQuery(searchParams);
  const newEmail = await getNewEmail(caller, token);
  if (newEmail) return <NewEmailForm token={token} newEmail={newEmail} />;
  return (
    <AuthCard
      title="This link does not work"
      intro="It has expired, was already used, or is for another account."
    >
      <p className="wrap-anywhere">
        You are signed in as <strong>{caller.email}</strong>.
      </p>
      <ButtonLink href="/account">Go to My Account</ButtonLink>
    </AuthCard>
  );
}
