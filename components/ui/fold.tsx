"use client";

import { ChevronDownIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";

/** A section that opens when asked for. Until then nothing of it is loaded. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <section className="border-line border-b">
      <h2 className="text-lg">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
          className="group flex min-h-13 w-full items-center justify-between gap-3 text-left"
        >
          {title}
          <ChevronDownIcon className="text-muted shrink-0 group-aria-expanded:rotate-180" />
        </button>
      </h2>
      {isOpen && <div className="flex flex-col gap-3 pb-5">{children}</div>}
    </section>
  );
}
