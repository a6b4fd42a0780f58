import { useEffect, useEffectEvent, useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import { joinChanges, type SmallChange } from "@/lib/domain/studio/edit-change";
import { hasCode } from "@/lib/client/api/api";
import { useStudioChange } from "./studio-queries";
import { keepUnsentEdits, readUnsentEdits } from "./unsent-edits";
import { useWarningOnLeave } from "@/lib/client/guards/use-warning-on-leave";

export interface EditOutbox {
  /** Not confirmed by the server yet, oldest first. */
  unsent: SmallChange[];
  /** Why they could not be sent. */
  failure: string | null;
  send(change: SmallChange): void;
  /** Sends what is left, and tells whether all of it was saved. */
  flush(): Promise<boolean>;
  discard(): void;
}

function canNeverBeSaved(error: unknown): boolean {
  return hasCode(error, "invalid_request", "too_large", "conflict", "not_found");
}

/**
 * Saves each change at once. Changes made during a save wait and travel together, and what could
 * not be sent stays for another try. Only a change that can never be saved is dropped.
 */
export function useEditOutbox(photoId: string, onDropped: (reason: string) => void): EditOutbox {
  const save = useStudioChange("PATCH /studio/{id}/touch-up", photoId);
  const [unsent, setUnsent] = useState(() => readUnsentEdits(photoId));
  const [failure, setFailure] = useState<string | null>(null);
  // A save outlives the render that began it, and may outlive the dialog.
  const queue = useRef(unsent);
  const sending = useRef<Promise<boolean>>(null);

  function setQueue(changes: SmallChange[]): void {
    queue.current = changes;
    keepUnsentEdits(photoId, changes);
    setUnsent(changes);
  }

  /** Sends the oldest `count` changes, and tells whether the server refused none of them. */
  async function sendFirst(count: number): Promise<boolean> {
    const batch = queue.current.slice(0, count);
    if (batch.length === 0) return true;
    try {
      await save.mutateAsync(batch.reduce(joinChanges));
    } catch (error) {
      if (!canNeverBeSaved(error)) throw error;
      if (batch.length > 1) return sendOneByOne(batch.length);
      setQueue(queue.current.slice(1));
      onDropped(messageOf(error));
      return false;
    }
    setQueue(queue.current.slice(batch.length));
    return true;
  }

  /** The server takes or refuses a request whole, and does not say which change is at fault. */
  async function sendOneByOne(count: number): Promise<boolean> {
    let isAllSaved = true;
    for (let sent = 0; sent < count; sent++) if (!(await sendFirst(1))) isAllSaved = false;
    return isAllSaved;
  }

  async function sendAll(): Promise<boolean> {
    let isAllSaved = true;
    try {
      while (queue.current.length > 0)
        if (!(await sendFirst(queue.current.length))) isAllSaved = false;
      return isAllSaved;
    } catch (error) {
      setFailure(messageOf(error));
      return false;
    } finally {
      sending.current = null;
    }
  }

  function flush(): Promise<boolean> {
    if (queue.current.length === 0) return Promise.resolve(true);
    return (sending.current ??= sendAll());
  }

  const sendLeftovers = useEffectEvent(flush);
  useEffect(() => void sendLeftovers(), []);
  useWarningOnLeave(unsent.length > 0);

  return {
    unsent,
    failure,
    send(change) {
      setQueue([...queue.current, change]);
      setFailure(null);
      void flush();
    },
    flush() {
      setFailure(null);
      return flush();
    },
    discard: () => setQueue([]),
  };
}
