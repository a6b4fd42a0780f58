"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { type NavigationLink, officeSections } from "@/components/layout/navigation-links";
import { ButtonLink } from "@/components/ui/button";
import { useShop } from "@/lib/client/ui/shop-context";

/** The sections, and under them the pages of the open one. */
export function AdminTabs(): ReactElement {
  const path = usePathname();
  const sections = officeSections(useShop());
  const isCurrent = ({ href }: NavigationLink): boolean =>
    href === "/admin" ? path === href : path.startsWith(href);
  const open = sections.find(({ pages }) => pages.some(isCurrent));

  return (
    <nav aria-label="Back office" className="-mt-3 mb-6 space-y-3 sm:-mt-5 print:hidden">
      <ul aria-label="Sections" className="border-line flex flex-wrap border-b sm:gap-2">
        {sections.map((section) => (
          <li key={section.name} className="max-sm:grow">
            <Link
              href={section.pages[0].href}
              prefetch={false}
              aria-current={section === open || undefined}
              className="text-muted hover:text-ink aria-[current]:border-brand aria-[current]:text-brand -mb-px grid min-h-11 place-items-center border-b-3 border-transparent px-1 text-sm font-semibold sm:px-3 sm:text-lg"
            >
              {section.name}
            </Link>
          </li>
        ))}
      </ul>
      {open && (
        <ul aria-label={open.name} className="flex flex-wrap gap-1">
          {open.pages.map((page) => (
            <li key={page.href}>
              <ButtonLink
                href={page.href}
                variant="quiet"
                size="small"
                aria-current={isCurrent(page) ? "page" : undefined}
                className="aria-[current]:bg-ink aria-[current]:text-white"
              >
                {page.label}
              </ButtonLink>
            </li>
          ))}
        </ul>
      )}
    </nav>
  );
}
