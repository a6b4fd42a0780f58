import path from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Size } from "@/lib/domain/size";
import { MINUTE } from "@/lib/domain/time";
import { isShortage } from "./own-faults";
import { PhotoRefusal } from "./photo-refusal";
import { statedSizes } from "./pixel-limit";
import type { RawPixels } from "./read-raw-pixels";

export interface DecodeRequest {
  format: "heic" | "bmp" | "pdf";
  bytes: Uint8Array;
  page?: number;
  maxPixels?: number;
  joinsPdfPage?: boolean;
}
/** Only a PDF's has the last four. */
export type WorkerPicture = RawPixels & {
  pageCount?: number;
  dpi?: number;
  sharesPage?: boolean;
  isOverdrawn?: boolean;
};

export type DecodeReply = { pixels: WorkerPicture } | { failure: string };

const WORKER_PATH = "lib/imaging/decode/worker/main.mjs";
/** By the clock, for a decoder that hangs or gets no processor. That is never the file's fault. */
export const LONGEST_DECODE = 4 * MINUTE;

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
      timer = setTimeout(() => reject(new Error("Decoding took too long")), LONGEST_DECODE);
      worker.on("message", (message: DecodeReply | { size: Size }) =>
        "size" in message ? statedSizes.publish(message.size) : resolve(message),
      );
      worker.on("error", reject);
      worker.once("exit", (code) => reject(new Error(`The decoder stopped with code ${code}`)));
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}
