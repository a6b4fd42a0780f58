"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Pager } from "./pager";

/** Its content is not even drawn until the tap, which matters for a list of hundreds. */
export function Folded({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="link py-2">{label}</summary>
      {isOpen && <div className="space-y-3 pt-2">{children}</div>}
    </details>
  );
}

/** Shows a long list a page at a time. */
export function Paged<Item>({
  label,
  items,
  pageSize,
  children,
}: {
  label: string;
  items: Item[];
  pageSize: number;
  children(page: Item[]): ReactNode;
}): ReactElement {
  const [wanted, setWanted] = useState(1);
  const total = Math.max(1, Math.ceil(items.length / pageSize));
  const current = Math.min(wanted, total);
  return (
    <>
      <Pager label={label} current={current} total={total} onChange={setWanted} isCompact />
      {children(items.slice((current - 1) * pageSize, current * pageSize))}
    </>
  );
}
