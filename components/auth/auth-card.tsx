import type { ReactElement, ReactNode } from "react";

export function AuthCard({
  title,
  intro,
  isSection,
  children,
}: {
  title: string;
  intro?: string;
  /** Where the page has a heading already. */
  isSection?: boolean;
  children: ReactNode;
}): ReactElement {
  const Heading = isSection ? "h2" : "h1";
  return (
    <section className="card mx-auto flex w-full max-w-md flex-col gap-4">
      <div>
        <Heading className="text-3xl">{title}</Heading>
        {intro && <p className="text-muted mt-1">{intro}</p>}
      </div>
      {children}
    </section>
  );
}
