import type { ReactElement, ReactNode } from "react";
import { AuthCard } from "./auth-card";

/** `children` are the way on. */
export function SpentLink({ children }: { children: ReactNode }): ReactElement {
  return (
    <AuthCard title="This link no longer works" intro="It has expired or was already used.">
      {children}
    </AuthCard>
  );
}
