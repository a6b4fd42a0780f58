"use client";

import { ChevronDownIcon, CircleUserIcon, MenuIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactElement, useState } from "react";
import { CartButton } from "@/components/cart/cart-button";
import { Button, ButtonLink, IconButton } from "@/components/ui/button";
import { Menu } from "@/components/ui/menu";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { api, reloadAt } from "@/lib/client/api/api";
import { useShop, useUser } from "@/lib/client/ui/shop-context";
import { toast } from "@/lib/client/ui/toast";
import { dropAllFiles } from "@/lib/client/upload/tray";
import { useResumedUpload } from "@/lib/client/upload/use-resumed-upload";
import { messageOf } from "@/lib/domain/errors";
import { isAddressOnlyTyped } from "@/lib/domain/users/users";
import {
  ACCOUNT_LINK,
  adminLinks,
  CUSTOMER_LINKS,
  type NavigationLink,
  WORK_QUEUE_LINK,
} from "./navigation-links";

const Modal = dialogOnDemand(async () => (await import("@/components/ui/modal")).Modal);

const SignOutQuestion = dialogOnDemand(
  async () => (await import("./sign-out-question")).SignOutQuestion,
);

function signOutNow(): void {
  api("POST /auth/logout", { body: {} })
    .then(dropAllFiles)
    .then(
      () => reloadAt("/login"),
      (error: unknown) => toast.error(messageOf(error)),
    );
}

function NavigationButton({
  href,
  label,
  onClick,
}: NavigationLink & { onClick?(): void }): ReactElement {
  const isCurrent = usePathname() === href;
  return (
    <ButtonLink
      href={href}
      variant="quiet"
      onClick={onClick}
      aria-current={isCurrent ? "page" : undefined}
      className="aria-[current]:bg-brand-soft aria-[current]:text-brand justify-start px-3"
    >
      {label}
    </ButtonLink>
  );
}

function MobileMenu({
  links,
  onSignOut,
}: {
  links: NavigationLink[];
  onSignOut(): void;
}): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <IconButton label="Menu" className="md:hidden" onClick={() => setIsOpen(true)}>
        <MenuIcon />
      </IconButton>
      {isOpen && (
        <Modal title="Menu" placement="side" onClose={close}>
          <nav aria-label="Main" className="flex flex-col gap-1 text-lg">
            {links.map((link) => (
              <NavigationButton key={link.href} {...link} onClick={close} />
            ))}
          </nav>
          <Button variant="secondary" onClick={onSignOut}>
            Sign Out
          </Button>
        </Modal>
      )}
    </>
  );
}

export function SignedInNavigation(): ReactElement {
  const user = useUser();
  const shop = useShop();
  useResumedUpload();
  const isArtist = user.role === "artist";
  const mainLinks = isArtist ? [WORK_QUEUE_LINK] : CUSTOMER_LINKS;
  const staffLinks = user.role === "admin" ? adminLinks(shop) : [];
  const name = user.firstName || "Account";
  const [isAsking, setIsAsking] = useState(false);
  const signOut = isAddressOnlyTyped(user) ? () => setIsAsking(true) : signOutNow;

  return (
    <>
      <nav aria-label="Main" className="hidden items-center gap-1 md:flex">
        {mainLinks.map((link) => (
          <NavigationButton key={link.href} {...link} />
        ))}
        {staffLinks.length > 0 && (
          <Menu items={staffLinks}>
            Admin <ChevronDownIcon />
          </Menu>
        )}
        <Menu
          label={`${name}, user menu`}
          items={[ACCOUNT_LINK, { label: "Sign Out", onSelect: signOut }]}
        >
          <CircleUserIcon />
          <span className="max-w-28 truncate">{name}</span>
          <ChevronDownIcon />
        </Menu>
      </nav>
      {!isArtist && <CartButton />}
      <MobileMenu links={[...mainLinks, ACCOUNT_LINK, ...staffLinks]} onSignOut={signOut} />
      {isAsking && <SignOutQuestion onSignOut={signOutNow} onClose={() => setIsAsking(false)} />}
    </>
  );
}
