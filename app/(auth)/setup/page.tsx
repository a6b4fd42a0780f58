import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { FirstAdminForm } from "@/components/auth/first-admin-form";
import { SpentLink } from "@/components/auth/spent-link";
import { ButtonLink } from "@/components/ui/button";
import { readPageQuery } from "@/lib/http/page-query";
import { isTokenUsable } from "@/lib/use-cases/account/account-tokens";

export const metadata: Metadata = { title: "Create the first admin", robots: { index: false } };

export default async function SetupPage({
  searchParams,
}: PageProps<"/setup">): Promise<ReactElement> {
  const { token } = await readPageQuery(searchParams);
  if (!token) notFound();
  if (await isTokenUsable("first_admin", token)) return <FirstAdminForm token={token} />;
  return (
    <SpentLink>
      <p>While the shop has no admin, each start prints a new link.</p>
      <ButtonLink href="/login#sign-in">Sign In</ButtonLink>
    </SpentLink>
  );
}
