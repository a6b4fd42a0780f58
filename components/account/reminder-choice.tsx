"use client";

import { skipToken, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { CheckField } from "@/components/studio/touch-up/check-field";
import { api } from "@/lib/client/api/api";
import { useUser } from "@/lib/client/ui/shop-context";
import { toast } from "@/lib/client/ui/toast";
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
    onError: (error) => toast.error(error.message),
  });
  return (
    <CheckField
      label={REMINDER_CHOICE}
      isChecked={change.isPending ? change.variables : Boolean(isAgreed)}
      onChange={(isOn) => change.mutate(isOn)}
    />
  );
}
