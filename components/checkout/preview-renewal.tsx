"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { LoaderCircleIcon, SparklesIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { api } from "@/lib/client/api/api";
import { showError } from "@/lib/client/ui/toast";
import { photoPath } from "@/lib/domain/results/photo-path";

export function PreviewRenewing({ message }: { message: string }): ReactElement {
  return (
    <div role="status">
      <MessageView
        isSection
        icon={<LoaderCircleIcon className="animate-spin" />}
        title="A New Preview Is on Its Way"
      >
        <span className="wrap-anywhere">{message}</span>
      </MessageView>
    </div>
  );
}

export function PreviewRenewed({ message }: { message: string }): ReactElement {
  const router = useRouter();
  // Those that the message names. Any that is renewed later gets a message of its own.
  const renewed = useQuery({
    queryKey: ["new-previews"],
    queryFn: () => api("GET /cart/new-previews"),
    staleTime: Infinity,
    gcTime: 0,
  });
  const findIds = async () => renewed.data ?? (await renewed.refetch({ throwOnError: true })).data!;
  const noteSeen = (id: string) => api("DELETE /cart/new-previews/{id}", { id });
  const look = useMutation({
    async mutationFn() {
      const [first] = await findIds();
      if (first) await noteSeen(first);
      router.push(first ? photoPath(first) : "/history");
    },
    onError: showError,
  });
  const goOn = useMutation({
    mutationFn: async () => Promise.all((await findIds()).map(noteSeen)),
    onSuccess: () => location.reload(),
    onError: showError,
  });
  const actions = (
    <>
      <Button runs={look}>See the New Preview</Button>
      <Button variant="secondary" runs={goOn}>
        Continue to Payment
      </Button>
    </>
  );
  return (
    <MessageView
      isSection
      icon={<SparklesIcon />}
      title="Please Take Another Look"
      actions={actions}
    >
      <span className="wrap-anywhere">{message}</span>
    </MessageView>
  );
}
