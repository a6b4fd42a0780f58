"use client";

import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { adminLinks } from "@/components/layout/navigation-links";
import { ButtonLink } from "@/components/ui/button";
import { useShop } from "@/lib/client/ui/shop-context";

/** On a phone the header's menu has the same links. */
export function AdminTabs(): ReactElement {
  const path = usePathname();
  const isCurrent = (href: string): boolean =>
    href === "/admin" ? path === href : path.startsWith(href);
  return (
    <nav aria-label="Back office" className="-mt-4 mb-6 hidden flex-wrap gap-1 md:flex">
      {adminLinks(useShop()).map(({ href, label }) => (
        <ButtonLink
          key={href}
          href={href}
          variant="quiet"
          size="small"
          aria-current={isCurrent(href) ? "page" : undefined}
          className="aria-[current]:bg-ink aria-[current]:text-white"
        >
          {label}
        </ButtonLink>
      ))}
    </nav>
  );
}
