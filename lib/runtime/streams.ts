import { ShopError } from "@/lib/domain/errors";
import { formatFileSize } from "@/lib/domain/photos/uploads";

export function bodyTooLarge(maxBytes: number): ShopError {
  return new ShopError(
    "too_large",
    `This request is over the limit of ${formatFileSize(maxBytes)}.`,
  );
}

/** Passes a stream on, and stops reading as soon as it has gone over the limit. */
export async function* limitBytes(
  stream: ReadableStream<Uint8Array>,
  maxBytes: number,
): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    received += next.value.byteLength;
    if (received > maxBytes) throw bodyTooLarge(maxBytes);
    yield next.value;
  }
}

export async function collectBytes(
  pieces: AsyncIterable<Uint8Array>,
): Promise<Buffer<ArrayBuffer>> {
  const collected = [];
  for await (const piece of pieces) collected.push(piece);
  return Buffer.concat(collected);
}
