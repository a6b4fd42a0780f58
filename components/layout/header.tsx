import Link from "next/link";
import type { ReactElement } from "react";
import type { ShopSession } from "@/lib/client/ui/shop-context";
import { startPathFor } from "@/lib/domain/users/return-path";
import { GuestBar } from "./guest-bar";
import { Logo } from "./logo";
import { SignInLink } from "./sign-in-link";
import { SignedInNavigation } from "./signed-in-navigation";

export function Header({ shop, user, guest }: ShopSession): ReactElement {
  return (
    <header className="border-line border-b bg-white print:hidden">
      <a href="#content" className="link sr-only focus:not-sr-only focus:block focus:p-3">
        Skip to content
      </a>
      {shop.isLocal && (
        <p className="bg-warn-soft text-warn px-4 py-1 text-center text-sm">
          Local mode: this shop runs only on this computer, for trying things out.{" "}
          {shop.hasOutbox && user && (
            <Link href="/outbox" prefetch={false} className="font-semibold underline">
              Open the mail outbox
            </Link>
          )}
        </p>
      )}
      <div className="not-tall:h-12 mx-auto flex h-16 max-w-6xl items-center gap-1 px-4">
        <Link
          href={startPathFor(user)}
          prefetch={false}
          className="mr-auto flex min-w-0 items-center gap-2 font-serif text-2xl font-semibold"
        >
          <Logo logo={shop.logo} />
          <span className="truncate">{shop.name}</span>
        </Link>
        {user ? <SignedInNavigation /> : <SignInLink />}
      </div>
      {guest && <GuestBar />}
    </header>
  );
}
