"use client";

import { useMutation } from "@tanstack/react-query";
import { LoaderCircleIcon, SparklesIcon } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { api } from "@/lib/client/api/api";
import { showError } from "@/lib/client/ui/toast";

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
  const look = useMutation({
    onError: showError,
    async mutationFn() {
      const ids = await api("GET /cart/new-previews");
      await api("DELETE /cart/new-previews");
      router.push(ids.length === 1 ? `/results/${ids[0]}` : "/history");
    },
  });
  const goOn = useMutation({
    mutationFn: () => api("DELETE /cart/new-previews"),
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
