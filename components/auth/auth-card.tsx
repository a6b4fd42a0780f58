import type { ReactElement, ReactNode } from "react";

export function AuthCard({
  title,
  intro,
  children,
}: {
  title: string;
  intro?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="card mx-auto flex w-full max-w-md flex-col gap-4">
      <div>
        <h1 className="text-3xl">{title}</h1>
        {intro && <p className="text-muted mt-1">{intro}</p>}
      </div>
      {children}
    </section>
  );
}
