import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { ErrorView } from "@/components/ui/page-states";
import { safeReturnPath } from "@/lib/domain/users/return-path";
import { GOOGLE_REFUSALS, type GoogleRefusal } from "@/lib/domain/users/users";
import { getPageCaller } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Google sign-in", robots: { index: false } };

/** `data` is the path to go on to. `error` only picks a message, so a link cannot put words here. */
export default async function GoogleCallbackPage({
  searchParams,
}: PageProps<"/auth/google/callback">): Promise<ReactElement> {
  const { success, data, error = "" } = await readPageQuery(searchParams);
  if (success === "true" && (await getPageCaller())) redirect(safeReturnPath(data));

  const isKnown = Object.hasOwn(GOOGLE_REFUSALS, error);
  return (
    <ErrorView
      title="Google authentication failed"
      actions={<ButtonLink href="/login#sign-in">Try Again</ButtonLink>}
    >
      {isKnown
        ? GOOGLE_REFUSALS[error as GoogleRefusal]
        : "Authentication failed. Please try again."}
    </ErrorView>
  );
}
