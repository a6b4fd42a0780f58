import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { isShopError, ShopError } from "@/lib/domain/errors";
import { parkFormFile } from "@/lib/use-cases/files/form-files";

/** Fields are held in memory, so these bound what a form can cost. */
const LIMITS = { fields: 30, fieldSize: 64 * 1024, parts: 40 };

/** Browsers escape these three in a file's name, and nothing else. */
function unescapeName(name = ""): string {
  return name.replace(/%(22|0A|0D)/gi, (escape) => decodeURIComponent(escape));
}

function unreadable(cause: unknown): ShopError {
  if (isShopError(cause)) return cause;
  return new ShopError(
    "invalid_request",
    "The form data could not be read. Please send it again.",
    { cause },
  );
}

/** Reads a form as it arrives. Its `file` goes to disk, and any other file is passed over. */
export async function readForm(
  body: AsyncIterable<Uint8Array>,
  contentType: string,
): Promise<Record<string, string | File>> {
  const fields = new Map<string, string | File>();
  const content = new PassThrough();
  const parkingFailed = new AbortController();
  let parking: Promise<unknown> | undefined;

  async function parse(): Promise<void> {
    const parser = new Busboy({
      headers: { "content-type": contentType },
      limits: LIMITS,
      preservePath: true,
    });
    parser.on("field", (name, value, _isNameCut, isValueCut) => {
      if (isValueCut)
        parser.destroy(new ShopError("invalid_request", "A field of the form is too long."));
      // Forms send each line break as two characters, which would count twice against a length limit.
      fields.set(name, value.replaceAll("\r\n", "\n"));
    });
    parser.on("file", (name, stream, fileName) => {
      stream.on("error", (error) => parser.destroy(error));
      if (name !== "file" || parking) return void stream.resume();
      parking = parkFormFile(unescapeName(fileName), stream.pipe(content)).then(
        (file) => fields.set(name, file),
        (error: unknown) => parkingFailed.abort(error),
      );
    });
    await pipeline(body, parser, { signal: parkingFailed.signal });
  }

  try {
    await parse();
  } catch (error) {
    if (!parkingFailed.signal.aborted) {
      content.destroy();
      await parking;
      throw unreadable(error);
    }
  }
  await parking;
  // The disk's failure, which must not read as the sender's.
  parkingFailed.signal.throwIfAborted();
  return Object.fromEntries(fields);
}
