import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";

export function LostPhotosNotice({ className }: { className?: string }): ReactElement {
  return (
    <Notice tone="warn" className={className}>
      <p>
        Not every photo that you had chosen is still here, so please choose the missing ones again.
        For your privacy, signing out in any window clears them. Any that were already sent are safe
        in your <TextLink href="/history">history</TextLink>.
      </p>
    </Notice>
  );
}
