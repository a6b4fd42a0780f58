import { useRef, useState } from "react";
import { useWarningOnLeave } from "@/lib/client/guards/use-warning-on-leave";
import { toast } from "@/lib/client/ui/toast";
import { messageOf } from "@/lib/domain/errors";
import type { SmallChange } from "@/lib/domain/studio/edit-change";
import { useStudioChange } from "./studio-queries";

/**
 * Saves settings from the results screen, and gives those that are not confirmed yet. Of the changes
 * made during a save only the last is sent, since each costs a preview.
 */
export function useLatestChange(
  photoId: string,
): [SmallChange | null, (change: SmallChange) => void] {
  const save = useStudioChange("PATCH /studio/{id}/touch-up", photoId);
  const [wanted, setWanted] = useState<SmallChange | null>(null);
  // A save outlives the render that began it.
  const latest = useRef(wanted);
  useWarningOnLeave(wanted !== null);

  async function sendUntilSaved(): Promise<void> {
    try {
      for (let sent = null; latest.current && sent !== latest.current;) {
        sent = latest.current;
        await save.mutateAsync(sent);
      }
    } catch (error) {
      toast.error(`The picture was not changed. ${messageOf(error)}`);
    }
    latest.current = null;
    setWanted(null);
  }

  function change(next: SmallChange): void {
    const isSending = latest.current !== null;
    latest.current = { ...latest.current, ...next };
    setWanted(latest.current);
    if (!isSending) void sendUntilSaved();
  }
  return [wanted, change];
}
