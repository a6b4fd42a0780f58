"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { PrinterIcon } from "lucide-react";
import type { ReactElement } from "react";
import { ParcelStatus } from "@/components/orders/parcel-status";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api/api";
import { showError } from "@/lib/client/ui/toast";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { PrintStatus } from "@/lib/domain/prints/print-orders";
import { SECOND } from "@/lib/domain/time";

const NEXT_STAGE: Partial<Record<PrintStatus, string>> = {
  submitted: "Start Printing",
  in_production: "Ship It",
};

export function TestLab(): ReactElement {
  const jobs = useQuery({
    queryKey: ["test-lab"],
    queryFn: () => api("GET /admin/test-lab"),
    refetchInterval: 3 * SECOND,
  });
  const advance = useMutation({
    mutationFn: (id: string) => api("POST /admin/test-lab/{id}/advance", { id }),
    onError: showError,
    onSettled: () => jobs.refetch(),
  });

  return (
    <QueryView query={jobs} errorTitle="Error Loading the Test Lab">
      {(list) =>
        list.length === 0 ? (
          <MessageView isSection icon={<PrinterIcon />} title="No Print Orders Yet">
            Paid prints arrive here within seconds.
          </MessageView>
        ) : (
          <ul className="grid gap-4 md:grid-cols-2">
            {list.map((job) => (
              <li key={job.id} className="card space-y-3">
                <h2 className="text-xl">Order {orderNumber(job.orderId)}</h2>
                <ParcelStatus parcel={job} />
                {job.problem && <Notice tone="bad">{job.problem}</Notice>}
                {NEXT_STAGE[job.status] && (
                  <Button disabled={advance.isPending} onClick={() => advance.mutate(job.id)}>
                    {NEXT_STAGE[job.status]}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )
      }
    </QueryView>
  );
}
