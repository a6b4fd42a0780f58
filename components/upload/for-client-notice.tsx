"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import type { BatchOrder } from "@/lib/client/upload/tray";
import { changeTray, currentTray, type LiveTray } from "@/lib/client/upload/tray-store";

function setClient(client: BatchOrder["client"]): void {
  changeTray({ order: { ...currentTray().order, client } });
}

function forgetClient(): void {
  const query = new URLSearchParams(location.search);
  query.delete("client");
  history.replaceState(null, "", `/?${query}`);
  setClient(undefined);
}

/** `?client=<batch id>` points the uploader at a client's batch, and this says so for as long as it holds. */
export function ForClientNotice({ tray }: { tray: LiveTray }): ReactNode {
  const askedId = useSearchParams().get("client") ?? "";
  const { data: asked, error } = useQuery({
    enabled: askedId !== "",
    queryKey: ["client-to-upload-for", askedId],
    queryFn: () => api("GET /admin/clients/{id}", { id: askedId }),
    gcTime: 0,
  });
  const { client } = tray.order;
  // Photos that are partly sent must all end up in one place.
  const isUnderWay =
    tray.isSending || tray.photos.some(({ id }) => tray.transfers[id]?.mayHaveArrived);
  const maySwitch = !tray.isRecovering && !isUnderWay;
  useEffect(() => {
    if (asked && maySwitch) setClient({ batchId: asked.id, email: asked.email });
  }, [asked, maySwitch]);

  if (error)
    return (
      <Notice tone="bad" className="mb-5">
        We could not open that client&apos;s batch. {error.message}
      </Notice>
    );
  if (asked && isUnderWay && asked.id !== client?.batchId)
    return (
      <Notice tone="warn" className="mb-5">
        Please finish this upload first. It is not for {asked.email}.
      </Notice>
    );
  if (!client) return null;
  return (
    <Notice className="mb-5">
      <p className="wrap-anywhere">
        These photos are for <strong>{client.email}</strong>, who sees nothing until you send the
        batch.
      </p>
      {!isUnderWay && <SmallButton onClick={forgetClient}>Not for This Client</SmallButton>}
    </Notice>
  );
}
