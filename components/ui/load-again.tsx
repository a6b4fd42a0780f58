import type { ReactElement } from "react";
import { SmallButton } from "./button";

/** Lies over the foot of a picture whose small copy is all that arrived. */
export function LoadAgain({ onRetry }: { onRetry(): void }): ReactElement {
  return (
    <div
      role="alert"
      onPointerDown={(event) => event.stopPropagation()}
      className="bg-mat absolute inset-x-0 bottom-0 flex flex-wrap items-center justify-center gap-x-3 p-2"
    >
      The full picture did not load.
      <SmallButton onClick={onRetry}>Load It Again</SmallButton>
    </div>
  );
}
