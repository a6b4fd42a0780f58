import Link from "next/link";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";

export function LostPhotosNotice({ className }: { className?: string }): ReactElement {
  return (
    <Notice tone="warn" className={className}>
      <p>
        This browser could not keep every photo you had chosen, so please choose the missing ones
        again. Any that were already sent are safe in your{" "}
        <Link href="/history" className="link">
          history
        </Link>
        .
      </p>
    </Notice>
  );
}
