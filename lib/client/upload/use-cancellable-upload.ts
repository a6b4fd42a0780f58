import { useEffect, useRef, useState } from "react";
import { sendFile } from "@/lib/client/api/send-file";

export interface CancellableUpload {
  /** Once the file has `arrived` its request is in the server's hands, and cannot be cancelled. */
  phase: "idle" | "sending" | "arrived";
  percent: number;
  /** Sends the file and then makes the request. Tells whether it did, or was cancelled. */
  send(file: File, request: (uploadId: string) => Promise<unknown>): Promise<boolean>;
  cancel(): void;
}

/** Unmounting cancels too, unless the upload is one that is meant to outlive its dialog. */
export function useCancellableUpload({ outlivesDialog = false } = {}): CancellableUpload {
  const [phase, setPhase] = useState<CancellableUpload["phase"]>("idle");
  const [percent, setPercent] = useState(0);
  const running = useRef<AbortController>(null);
  useEffect(() => (outlivesDialog ? undefined : () => running.current?.abort()), [outlivesDialog]);

  const send: CancellableUpload["send"] = async (file, request) => {
    const { signal } = (running.current = new AbortController());
    setPhase("sending");
    setPercent(0);
    try {
      const uploadId = await sendFile(file, setPercent, signal).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
      if (!uploadId || signal.aborted) return false;
      setPhase("arrived");
      await request(uploadId);
      return true;
    } finally {
      setPhase("idle");
    }
  };

  return { phase, percent, send, cancel: () => running.current?.abort() };
}
