import Link from "next/link";
import type { ReactElement } from "react";
import type { ShopInfo } from "@/lib/domain/shop/shop";
import { CookieChoiceButton } from "./google-ads";
import { FOOTER_LINKS } from "./navigation-links";

export function Footer({ shop }: { shop: ShopInfo }): ReactElement {
  return (
    <footer className="border-line bg-mat border-t print:hidden">
      <div className="mx-auto flex max-w-6xl flex-col justify-between gap-4 px-4 py-8 md:flex-row">
        <div className="max-w-sm">
          <p className="font-serif text-xl font-semibold">{shop.name}</p>
          <p className="text-muted">
            An AI-powered photo restoration service. We repair the damage and leave the person
            alone.
          </p>
        </div>
        <nav aria-label="Help and policies" className="grid grid-cols-2 gap-x-8">
          {FOOTER_LINKS.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              className="py-1.5 underline-offset-3 hover:underline"
            >
              {label}
            </Link>
          ))}
          {shop.googleTagId && <CookieChoiceButton />}
        </nav>
      </div>
    </footer>
  );
}
