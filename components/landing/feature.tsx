import { clsx } from "clsx";
import type { PropsWithChildren, ReactElement, ReactNode } from "react";

/** One thing that the shop does, in a few words beside its picture. */
export function Feature({
  title,
  picture,
  children,
}: PropsWithChildren<{ title: string; picture: ReactNode }>): ReactElement {
  return (
    <section
      className={clsx(
        "group grid items-center gap-x-8 gap-y-4 lg:gap-x-12",
        picture ? "sm:grid-cols-2" : "mx-auto max-w-2xl sm:text-center",
      )}
    >
      <div className="space-y-3 lg:text-lg">
        <h2 className="text-2xl lg:text-4xl">{title}</h2>
        {children}
      </div>
      {picture && <div className="min-w-0 space-y-6 sm:group-odd:order-first">{picture}</div>}
    </section>
  );
}
