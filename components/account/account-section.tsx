import type { PropsWithChildren, ReactElement } from "react";

export function AccountSection({
  title,
  children,
}: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <section aria-label={title} className="card flex flex-col gap-4">
      <h2 className="text-2xl">{title}</h2>
      {children}
    </section>
  );
}
