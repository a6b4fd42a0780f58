import { useEffect, useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import { withCoupon } from "@/lib/domain/return-path";
import { NETWORK_ERROR, reloadAt } from "./api";
import { readLandingCoupon } from "./landing-tracking";
import type * as Sending from "./send-guest-photos";
import { useShop } from "./shop-context";

type Send = (code: typeof Sending, batch: Sending.GuestBatch) => Promise<Sending.GuestOutcome>;

export interface GuestUpload {
  /** Set while files are on their way, and until the next page has opened. */
  progress: { text: string; percent: number } | null;
  problems: Sending.GuestProblem[];
  /** Opens the photos that have arrived, where a problem with another has kept her here. */
  goOn: (() => void) | null;
  send(files: File[]): void;
  sendSmaller(file: File): void;
}

/** A whole page load, since the header and the cache know nothing of the new guest. */
function openPhotos(firstId: string): void {
  reloadAt(withCoupon(`/processing/${firstId}`, readLandingCoupon()));
}

export function useGuestUpload(room: number): GuestUpload {
  const maxBytes = useShop().uploadMaxBytes;
  const batchId = useRef<string>(null);
  const [ids, setIds] = useState<string[]>([]);
  const [problems, setProblems] = useState<Sending.GuestProblem[]>([]);
  const [progress, setProgress] = useState<GuestUpload["progress"]>(null);

  // Back may bring this page out of the browser's memory, still showing its upload.
  useEffect(() => {
    const reloadIfRestored = ({ persisted }: PageTransitionEvent) => persisted && location.reload();
    addEventListener("pageshow", reloadIfRestored);
    return () => removeEventListener("pageshow", reloadIfRestored);
  }, []);

  async function run(send: Send, standing: Sending.GuestProblem[]): Promise<void> {
    if (progress) return;
    setProblems([]);
    setProgress({ text: "Opening your photo...", percent: 0 });
    const batch: Sending.GuestBatch = {
      batchId: (batchId.current ??= crypto.randomUUID()),
      room: room - ids.length,
      maxBytes,
      onProgress: (name, percent) => setProgress({ text: `Sending ${name}...`, percent }),
    };
    // Fetched only now, which keeps the landing page light.
    const outcome = await import("./send-guest-photos")
      .then(
        (code) => send(code, batch),
        () => Promise.reject(new Error(NETWORK_ERROR)),
      )
      .catch((error: unknown) => ({ ids: [], problems: [{ message: messageOf(error) }] }));

    const arrived = [...ids, ...outcome.ids];
    const remaining = [...standing, ...outcome.problems];
    if (remaining.length === 0) return openPhotos(arrived[0]);
    setIds(arrived);
    setProblems(remaining);
    setProgress(null);
  }

  return {
    progress,
    problems,
    goOn: ids.length > 0 ? () => openPhotos(ids[0]) : null,
    send(files) {
      if (files.length > 0) void run((code, batch) => code.sendGuestPhotos(files, batch), []);
    },
    sendSmaller(file) {
      const others = problems.filter(({ shrinkable }) => shrinkable !== file);
      void run((code, batch) => code.sendSmallerCopy(file, batch), others);
    },
  };
}
