"use client";

import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { LoaderCircleIcon } from "lucide-react";
import type { ComponentType } from "react";
import { createPortal } from "react-dom";
import { ApiError, NETWORK_ERROR } from "@/lib/client/api/api";
import { toast } from "@/lib/client/ui/toast";
import { useLayer } from "@/lib/client/guards/use-layer";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { QueryView } from "./query-view";

// With next/dynamic, a dropped connection would replace the whole page with an error for good,
// and lose the photos chosen on it.

type Load<Props> = () => Promise<ComponentType<Props>>;

let partCount = 0;

function useCode<Props>(id: number, load: Load<Props>): UseQueryResult<ComponentType<Props>> {
  return useQuery({
    queryKey: ["code", id],
    queryFn: () => load().catch(() => Promise.reject(new ApiError(NETWORK_ERROR, 0))),
    staleTime: "static",
    retry: false,
  });
}

/** A part of a page whose code is fetched when it is first shown. */
export function sectionOnDemand<Props extends object>(load: Load<Props>): ComponentType<Props> {
  const id = partCount++;
  return function SectionOnDemand(props) {
    return (
      <QueryView query={useCode(id, load)} errorTitle="We Could Not Load This Step">
        {(Section) => <Section {...props} />}
      </QueryView>
    );
  };
}

/** A dialog whose code is fetched when it is first opened. */
export function dialogOnDemand<Props extends { onClose(): void }>(
  load: Load<Props>,
): ComponentType<Props> {
  const id = partCount++;
  return function DialogOnDemand(props) {
    const { data: Dialog, isError, isFetching } = useCode(id, load);

    function giveUp(): void {
      toast.error(NETWORK_ERROR);
      props.onClose();
    }
    useTimeout(giveUp, isError && !isFetching ? 0 : null);

    useLayer({ onBack: props.onClose }, !Dialog);

    if (Dialog) return <Dialog {...props} />;
    return createPortal(
      <div
        className="bg-ink/60 fixed inset-0 z-40 grid place-items-center"
        // The second tap of a double tap on the opener lands here.
        onClick={({ detail }) => detail < 2 && props.onClose()}
      >
        <p role="status" className="card flex items-center gap-3 text-lg">
          <LoaderCircleIcon className="animate-spin" /> Opening...
        </p>
      </div>,
      document.body,
    );
  };
}
