"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/text-link";
import { askForAccount } from "@/lib/client/api/api";
import { GUEST_DAYS } from "@/lib/domain/users/guests";

const FORM_PAGES = ["/login", "/register"];

export function GuestBar(): ReactNode {
  if (FORM_PAGES.includes(usePathname())) return null;
  return (
    <section aria-label="Guest" className="bg-mat text-sm">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-3 px-4">
        <p className="mr-auto">
          <span className="max-sm:hidden">
            Your photos are private, and deleted after {GUEST_DAYS} days.
          </span>
          <span className="sm:hidden">Kept for {GUEST_DAYS} days.</span>
        </p>
        <button type="button" className="link py-2" onClick={() => askForAccount("keep")}>
          Keep My Photos
        </button>
        <TextLink href="/history" className="py-2">
          See All
        </TextLink>
      </div>
    </section>
  );
}
