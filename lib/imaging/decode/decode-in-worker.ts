import path from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { isShortage } from "./own-faults";
import { PhotoRefusal } from "./photo-refusal";
import type { RawPixels } from "./read-raw-pixels";

export interface DecodeRequest {
  format: "heic" | "bmp" | "pdf";
  bytes: Uint8Array;
  page?: number;
  maxPixels?: number;
}
/** Only a PDF's has the last two. */
export type WorkerPicture = RawPixels & { pageCount?: number; dpi?: number };

export type DecodeReply = { pixels: WorkerPicture } | { failure: string };

const WORKER_PATH = "lib/imaging/decode/worker/main.mjs";
const TIME_LIMIT_MS = 120_000;

/** Each worker takes a core and several copies of the picture, and ten may arrive at once. */
const takeTurn = pLimit(2);

/**
 * Runs the decoders that would block the event loop. Each file gets a fresh thread, because
 * WebAssembly memory never shrinks and a decoder that has crashed cannot be trusted again.
 */
export function decodeInWorker(request: DecodeRequest): Promise<WorkerPicture> {
  return takeTurn(async () => {
    const reply = await runWorker(request);
    if ("pixels" in reply) return reply.pixels;
    if (isShortage(reply.failure)) throw new Error(reply.failure);
    throw new PhotoRefusal("damaged", { cause: new Error(reply.failure) });
  });
}

async function runWorker(request: DecodeRequest): Promise<DecodeReply> {
  const script = path.join(/* turbopackIgnore: true */ process.cwd(), WORKER_PATH);
  // The script is plain JavaScript and must not inherit the parent's loaders.
  const worker = new Worker(/* turbopackIgnore: true */ script, {
    workerData: request,
    execArgv: [],
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<DecodeReply>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("Decoding took too long")), TIME_LIMIT_MS);
      worker.once("message", resolve);
      worker.on("error", reject);
      worker.once("exit", (code) => reject(new Error(`The decoder stopped with code ${code}`)));
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
