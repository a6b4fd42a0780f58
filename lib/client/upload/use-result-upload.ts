import { useEffect, useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import { MINUTE } from "@/lib/domain/time";
import { HUMAN_RESULT } from "@/lib/domain/photos/uploads";
import { api, isRefusal } from "@/lib/client/api/api";
import { formatOfFile } from "./check-file";
import { useRefreshOffice } from "@/lib/client/admin/office-queries";
import { DECODE_TIMEOUT, sendFile } from "@/lib/client/api/send-file";

/** The server makes every web copy of a large TIFF before it answers. */
const DELIVERY_TIMEOUT = 5 * MINUTE;
const ENOUGH_TO_TELL_FORMAT = 4100;

/** `previewing` and `sending` can be cancelled. `delivering` is in the server's hands. */
type Phase = "choosing" | "previewing" | "sending" | "delivering" | "delivered";

interface Chosen {
  file: File;
  previewUrl?: string;
  /** Set once the file is in storage, so that it travels only once. */
  uploadId?: string;
}

export interface ResultUpload {
  phase: Phase;
  percent: number;
  error?: string;
  previewUrl?: string;
  choose(file: File | undefined): void;
  deliver(): void;
}

async function checkResultFile(file: File): Promise<{ isTiff: boolean }> {
  const format = await formatOfFile(await file.slice(0, ENOUGH_TO_TELL_FORMAT).arrayBuffer());
  // A TIFF's directory may lie at its very end, so a file that only starts like one is left to the server.
  const isTiff = format ? format === "tiff" : /\.tiff?$/i.test(file.name);
  if (!isTiff && !(format && HUMAN_RESULT.formats.includes(format)))
    throw new Error(HUMAN_RESULT.wrongType);
  if (file.size > HUMAN_RESULT.maxBytes) throw new Error(HUMAN_RESULT.tooLarge);
  return { isTiff };
}

export interface ResultTarget {
  endpoint: "POST /artist/jobs/{id}/result" | "POST /admin/restorations/{id}/upload-human-result";
  id: string;
}

/** Delivers an artist's file. Unmounting cancels what has not been delivered. */
export function useResultUpload({ endpoint, id }: ResultTarget): ResultUpload {
  const refresh = useRefreshOffice();
  const [chosen, setChosen] = useState<Chosen>();
  const [phase, setPhase] = useState<Phase>("choosing");
  const [percent, setPercent] = useState(0);
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(null);
  const previewUrl = chosen?.previewUrl;
  useEffect(() => () => running.current?.abort(), []);
  useEffect(() => () => void (previewUrl && URL.revokeObjectURL(previewUrl)), [previewUrl]);

  function run(first: Phase, work: (signal: AbortSignal) => Promise<Phase>): void {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setPhase(first);
    setPercent(0);
    setError(undefined);
    work(signal).then(
      (next) => signal.aborted || setPhase(next),
      (failure: unknown) => {
        if (signal.aborted) return;
        setError(messageOf(failure));
        setPhase("choosing");
      },
    );
  }

  /** Browsers cannot show a TIFF, so it is sent ahead and the server draws it. */
  async function preview(file: File, signal: AbortSignal): Promise<Chosen> {
    const { isTiff } = await checkResultFile(file);
    if (!isTiff) return { file, previewUrl: URL.createObjectURL(file) };
    const uploadId = await sendFile(file, setPercent, signal);
    const { picture } = await api("POST /uploads/inspect", {
      body: { uploadId },
      timeout: DECODE_TIMEOUT,
    });
    return { file, uploadId, previewUrl: picture };
  }

  function choose(file: File | undefined): void {
    setChosen(file && { file });
    run("previewing", async (signal) => {
      const shown = file && (await preview(file, signal));
      if (!signal.aborted) setChosen(shown);
      return "choosing";
    });
  }

  function deliver(): void {
    run("sending", async (signal) => {
      if (!chosen) throw new Error("Please select a file to upload");
      await checkResultFile(chosen.file);
      const uploadId = chosen.uploadId ?? (await sendFile(chosen.file, setPercent, signal));
      signal.throwIfAborted();
      setPhase("delivering");
      await api(endpoint, { id, body: { uploadId }, timeout: DELIVERY_TIMEOUT }).catch(
        (failure: unknown) => {
          setChosen({ ...chosen, uploadId: undefined });
          // Without an answer it may have been delivered, which only the list can tell.
          if (!isRefusal(failure)) void refresh();
          throw failure;
        },
      );
      return "delivered";
    });
  }

  return { phase, percent, error, previewUrl, choose, deliver };
}
