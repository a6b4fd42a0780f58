import type { ReactElement, ReactNode } from "react";
import { Notice } from "./notice";
import { Spotlight } from "./spotlight";

/** Takes the place of a form that has been sent, whose button may have been far down the page. */
export function Outcome({ children }: { children: ReactNode }): ReactElement {
  return (
    <Spotlight>
      <Notice tone="good">{children}</Notice>
    </Spotlight>
  );
}
