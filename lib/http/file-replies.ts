import { makeZip } from "client-zip";
import { create as contentDisposition } from "content-disposition";
import { MISSING_FILES } from "@/lib/domain/photos/archives";
import { getSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import type { Archive, ServedFile } from "@/lib/use-cases/files/served-file";
import { textStream } from "./text-stream";

/** Serverless hosts cap replies of a declared length a little above this, and exempt streams. */
const SERVERLESS_BODY_BYTES = 4_000_000;

const MISSING_NOTE =
  "We are sorry: these files could not be put in. Please download again later, or write to us.";

function dispositionOf(fileName: string, type: "attachment" | "inline"): string {
  // Plain ASCII for old clients; the real name travels beside it, encoded.
  const fallback = fileName.replace(/[^\x20-\x7e]/gu, "_");
  return contentDisposition(fileName, { type, fallback });
}

/** Browsers may keep the file but must ask each time, so a refund or sign-out takes effect at once. */
export async function fileReply(
  request: Request,
  { isDownload, ...file }: ServedFile & { isDownload?: boolean },
): Promise<Response> {
  const etag = `"${file.tag}"`;
  const headers = new Headers({ ETag: etag, "Cache-Control": "private, no-cache" });
  if (request.headers.get("if-none-match") === etag)
    return new Response(null, { status: 304, headers });

  const { stream, size } = await file.open();
  headers.set("Content-Type", file.contentType);
  headers.set(
    "Content-Disposition",
    dispositionOf(file.fileName, isDownload ? "attachment" : "inline"),
  );
  const mustLookStreamed = getSettings().blob !== null && (size ?? 0) > SERVERLESS_BODY_BYTES;
  if (size !== null && !mustLookStreamed) headers.set("Content-Length", String(size));
  if (request.method !== "HEAD") return new Response(stream, { headers });
  await stream.cancel();
  return new Response(null, { headers });
}

/**
 * Each file is opened only when the download has reached it, so memory does not grow with the ZIP.
 * By then it is too late to refuse, so one that cannot be opened is named in a note instead.
 */
async function* zipInputs(
  archive: Archive,
): AsyncGenerator<{ name: string; input: ReadableStream<Uint8Array> | string }> {
  const missing = [...archive.missing];
  for (const { name, open } of archive.entries) {
    const file = await open().catch((error: unknown) =>
      logError("A file was left out of a ZIP", error),
    );
    if (file) yield { name, input: file.stream };
    else missing.push(name);
  }
  if (missing.length > 0)
    yield { name: MISSING_FILES.note, input: [MISSING_NOTE, "", ...missing].join("\r\n") };
}

export function archiveReply(archive: Archive): Response {
  const headers = {
    "Content-Type": "application/zip",
    "Content-Disposition": dispositionOf(archive.fileName, "attachment"),
    [MISSING_FILES.header]: String(archive.missing.length),
  };
  return new Response(makeZip(zipInputs(archive)), { headers });
}

export function csvReply(fileName: string, chunks: AsyncGenerator<string>): Response {
  const headers = {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${fileName}"`,
  };
  return new Response(textStream(chunks), { headers });
}
