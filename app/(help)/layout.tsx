import type { ReactElement, ReactNode } from "react";

export default function HelpLayout({ children }: { children: ReactNode }): ReactElement {
  return <div className="mx-auto max-w-2xl">{children}</div>;
}
