import type { ReactNode } from "react";
import { Folded } from "@/components/ui/folded";

export const FEW_MESSAGES = 3;

/** What went wrong with some files. Beyond the first few, it waits behind a tap. */
export function Messages({ texts }: { texts: string[] }): ReactNode {
  // The pages of one file fail with the same words.
  const lines = [...new Set(texts)].map((text) => (
    <p key={text} className="wrap-anywhere">
      {text}
    </p>
  ));
  const more = lines.slice(FEW_MESSAGES);
  return (
    <>
      {lines.slice(0, FEW_MESSAGES)}
      {more.length > 0 && <Folded label={`See ${more.length} more`}>{more}</Folded>}
    </>
  );
}
