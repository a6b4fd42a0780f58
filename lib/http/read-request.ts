import type { z } from "zod";
import { ShopError } from "@/lib/domain/errors";
import { bodyTooLarge, collectBytes, limitBytes } from "@/lib/runtime/streams";
import { readForm } from "./read-form";

const MAX_JSON_BYTES = 1024 * 1024;
/** Room for a multipart body's boundaries and other fields. */
const FORM_OVERHEAD_BYTES = 64 * 1024;

/** Refuses on the declared length at once, and on the real one as it arrives. */
export function streamBody(request: Request, maxBytes: number): AsyncIterable<Uint8Array> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw bodyTooLarge(maxBytes);
  return limitBytes(request.body ?? new Blob([]).stream(), maxBytes);
}

export async function readBytes(
  request: Request,
  maxBytes = MAX_JSON_BYTES,
): Promise<Buffer<ArrayBuffer>> {
  return collectBytes(streamBody(request, maxBytes));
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

export async function readJson<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  return check(schema, parseObject((await readBytes(request)).toString()));
}

/** An empty parameter counts as absent, as when a filter has been cleared. */
export function readQuery<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): z.output<Schema> {
  const given = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
  return check(schema, Object.fromEntries(given));
}

/** For routes that take either a multipart form with a file, or JSON that names an upload. */
export async function readFormOrJson<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
  maxFileBytes: number,
): Promise<z.output<Schema>> {
  const contentType = request.headers.get("content-type") ?? "";
  if (!/^(multipart\/form-data|application\/x-www-form-urlencoded)/i.test(contentType))
    return readJson(request, schema);

  const body = streamBody(request, maxFileBytes + FORM_OVERHEAD_BYTES);
  return check(schema, await readForm(body, contentType));
}
