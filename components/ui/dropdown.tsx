"use client";

import Link from "next/link";
import { DropdownMenu } from "radix-ui";
import type { ReactElement } from "react";

const ITEM_CLASSES =
  "flex min-h-11 cursor-pointer items-center rounded-lg px-3 outline-none data-highlighted:bg-ink data-highlighted:text-white";

export type MenuItem = { label: string } & ({ href: string } | { onSelect(): void });

/** Starts open, since it takes the place of the button that was just pressed. */
export function Dropdown({
  trigger,
  items,
}: {
  trigger: ReactElement;
  items: MenuItem[];
}): ReactElement {
  return (
    <DropdownMenu.Root modal={false} defaultOpen>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={6}
        className="border-line z-30 min-w-52 rounded-xl border bg-white p-1.5 shadow-lg outline-none"
      >
        {items.map((item) =>
          "href" in item ? (
            <DropdownMenu.Item key={item.label} asChild className={ITEM_CLASSES}>
              <Link href={item.href}>{item.label}</Link>
            </DropdownMenu.Item>
          ) : (
            <DropdownMenu.Item key={item.label} className={ITEM_CLASSES} onSelect={item.onSelect}>
              {item.label}
            </DropdownMenu.Item>
          ),
        )}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
