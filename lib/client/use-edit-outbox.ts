import { useEffect, useEffectEvent, useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import { joinChanges, type SmallChange } from "@/lib/domain/studio/edit-change";
import { hasCode } from "./api";
import { useStudioChange } from "./studio-queries";
import { keepUnsentEdits, readUnsentEdits } from "./unsent-edits";

export interface EditOutbox {
  /** Not confirmed by the server yet, oldest first. */
  unsent: SmallChange[];
  /** Why the last try failed. */
  failure: string | null;
  send(change: SmallChange): void;
  /** Sends what is left, and tells whether all of it was saved. */
  flush(): Promise<boolean>;
  discard(): void;
}

function useWarningOnLeave(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isOn]);
}

/**
 * Saves each change at once. Changes made during a save wait and travel together, and what could
 * not be sent stays for another try. Only changes that can never be saved are dropped.
 */
export function useEditOutbox(photoId: string, onDropped: () => void): EditOutbox {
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

  async function sendAll(): Promise<boolean> {
    try {
      while (queue.current.length > 0) {
        const batch = queue.current;
        await save.mutateAsync(batch.reduce(joinChanges));
        setQueue(queue.current.slice(batch.length));
      }
      return true;
    } catch (error) {
      setFailure(messageOf(error));
      if (hasCode(error, "invalid_request", "too_large", "conflict", "not_found")) {
        setQueue([]);
        onDropped();
      }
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
