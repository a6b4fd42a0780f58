"use client";

import Link from "next/link";
import { DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

const ITEM_CLASSES =
  "flex min-h-11 cursor-pointer items-center rounded-lg px-3 outline-none data-highlighted:bg-ink data-highlighted:text-white";

export function Menu({
  trigger,
  children,
}: {
  trigger: ReactElement;
  children: ReactNode;
}): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={6}
        className="border-line z-30 min-w-52 rounded-xl border bg-white p-1.5 shadow-lg"
      >
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function MenuLink({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <DropdownMenu.Item asChild className={ITEM_CLASSES}>
      <Link href={href}>{children}</Link>
    </DropdownMenu.Item>
  );
}

export function MenuAction({
  onSelect,
  children,
}: {
  onSelect(): void;
  children: ReactNode;
}): ReactElement {
  return (
    <DropdownMenu.Item className={ITEM_CLASSES} onSelect={onSelect}>
      {children}
    </DropdownMenu.Item>
  );
}
