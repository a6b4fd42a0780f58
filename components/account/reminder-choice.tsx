"use client";

import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { TickBox } from "@/components/ui/tick-box";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { showError } from "@/lib/client/ui/toast";
import { REMINDER_CHOICE } from "@/lib/domain/marketing/funnel";

export function ReminderChoice(): ReactElement {
  const queryClient = useQueryClient();
  const queryKey = ["wants-reminder"];
  // Kept in the cache, since the signed-in user is read only when the whole page loads.
  const { data: isAgreed } = useQuery({
    queryKey,
    queryFn: skipToken,
    initialData: useUser().wantsReminder,
    gcTime: Infinity,
  });
  const change = useMutation({
    scope: { id: "reminder" },
    mutationFn: (wantsReminder: boolean) => api("PUT /reminders", { body: { wantsReminder } }),
    onSuccess: (_, wantsReminder) => void queryClient.setQueryData(queryKey, wantsReminder),
    onError: showError,
  });
  return (
    <TickBox
      label={REMINDER_CHOICE}
      checked={change.isPending ? change.variables : Boolean(isAgreed)}
      onTick={(isOn) => change.mutate(isOn)}
    />
  );
}
