import type { z } from "zod";
import { isShopError, ShopError } from "@/lib/domain/errors";
import { HUMAN_RESULT } from "@/lib/domain/photos/uploads";
import { bodyTooLarge, collectBytes, limitBytes } from "@/lib/runtime/streams";
import { type GuestSender, takeGuestRoom, whileGuestsHaveDisk } from "@/lib/use-cases/guests/room";
import { readForm } from "./read-form";

const MAX_JSON_BYTES = 1024 * 1024;
/** Room for a multipart body's boundaries and other fields. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

/** 0 where the sender does not say. */
function declaredLength({ headers }: Request): number {
  return Number(headers.get("content-length"));
}

/**
 * Refuses on the declared length at once, and on the real one as it arrives. `stop` ends even a
 * transfer that stands still, and leaves its connection open for the answer.
 */
export function streamBody(
  request: Request,
  maxBytes: number,
  stop?: AbortSignal,
): AsyncIterable<Uint8Array> {
  if (declaredLength(request) > maxBytes) throw bodyTooLarge(maxBytes);
  const body = request.body ?? new Blob([]).stream();
  if (!stop) return limitBytes(body, maxBytes);
  const stoppable = body.pipeThrough(new TransformStream(), { signal: stop, preventCancel: true });
  return limitBytes(stoppable, maxBytes);
}

export async function readBytes(request: Request): Promise<Buffer<ArrayBuffer>> {
  return collectBytes(streamBody(request, MAX_JSON_BYTES));
}

/** Reports the first problem, so schemas list their fields in the order of the form. */
export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new ShopError("invalid_request", parsed.error.issues[0].message);
}

function parseObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text || "{}");
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {
    // Answered below, like any other body that is not an object.
  }
  throw new ShopError("invalid_request", "The request body must be a JSON object");
}

/** An empty parameter counts as absent, as when a filter has been cleared. */
export function readQuery<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): z.output<Schema> {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
  return check(schema, Object.fromEntries(given));
}

export interface FileLimit {
  maxBytes(): number;
  /** In place of the usual words for a body that is too large. */
  tooLarge?: string;
}

export const ARTIST_FILE_LIMIT: FileLimit = {
  maxBytes: () => HUMAN_RESULT.maxBytes,
  tooLarge: HUMAN_RESULT.tooLarge,
};

/** JSON or, where a file may come, a form. A guest's waits on disk, so it needs room like an upload. */
export async function readBody(
  request: Request,
  fileLimit?: FileLimit,
  guest?: GuestSender,
): Promise<object> {
  const contentType = request.headers.get("content-type") ?? "";
  const isForm = /^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(contentType);
  if (!isForm || !fileLimit) return parseObject((await readBytes(request)).toString());
  try {
    const maxBytes = fileLimit.maxBytes() + FORM_OVERHEAD_BYTES;
    const body = streamBody(request, maxBytes);
    if (guest) await takeGuestRoom(guest, declaredLength(request) || maxBytes);
    return await readForm(guest ? whileGuestsHaveDisk(body) : body, contentType);
  } catch (error) {
    const isTooLarge = isShopError(error) && error.code === "too_large";
    throw isTooLarge && fileLimit.tooLarge ? new ShopError("too_large", fileLimit.tooLarge) : error;
  }
}
