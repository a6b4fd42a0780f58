"use client";

import { type ReactElement, useState } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { api } from "@/lib/client/api/api";
import { useRefreshOffice } from "@/lib/client/admin/office-queries";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { SECOND } from "@/lib/domain/time";

/** The entry goes only when its job has ended. After these pauses the usual refresh takes over. */
const PAUSES = [2, 3, 5, 8, 12, 15, 20].map((seconds) => seconds * SECOND);

export function RetryFiles({ id, title }: { id: string; title: string }): ReactElement {
  const refresh = useRefreshOffice();
  const [pauses, setPauses] = useState<number[]>([]);
  useTimeout(
    () => {
      setPauses(pauses.slice(1));
      void refresh();
    },
    pauses.at(0) ?? null,
  );

  async function retry(): Promise<void> {
    await api("POST /admin/restorations/{id}/retry", { id });
    setPauses(PAUSES);
  }

  return (
    <ActionButton
      aria-label={`Retry ${title}`}
      act={retry}
      doneMessage="The files are being made again."
    >
      Retry
    </ActionButton>
  );
}
