"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { api } from "@/lib/client/api/api";
import { AuthCard } from "./auth-card";

/** Takes a click, because mail scanners open links. */
export function UnsubscribeForm({ token }: { token: string }): ReactElement {
  const leaving = useMutation({
    mutationFn: () => api("POST /reminders/unsubscribe", { body: { token } }),
  });
  return (
    <AuthCard
      title="Stop reminders"
      intro="Mail about your orders and finished photos still reaches you."
    >
      {leaving.isSuccess ? (
        <Notice tone="good">Done. We will send you no more reminders.</Notice>
      ) : (
        <Button runs={leaving}>Unsubscribe</Button>
      )}
      {leaving.error && <Notice tone="bad">{leaving.error.message}</Notice>}
    </AuthCard>
  );
}
