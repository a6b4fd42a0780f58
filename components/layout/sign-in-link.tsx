"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import { loginPathFor } from "@/lib/domain/users/return-path";

/** The pages with photos on them that open without an account. */
const PLACES = /^\/(results|processing|history|share)(\/|$)/;

/** Leads back to her photos afterwards. From a form it passes that form's way back on. */
export function SignInLink(): ReactElement {
  const pathname = usePathname();
  const query = useSearchParams();
  const next = PLACES.test(pathname) ? `${pathname}?${query}` : (query.get("next") ?? "/");
  const page = pathname === "/login" ? "" : loginPathFor(next);
  return (
    <ButtonAnchor href={`${page}#sign-in`} variant="quiet" className="shrink-0">
      Sign In
    </ButtonAnchor>
  );
}
