// The inside of a decoding process. scripts/build-worker.mjs bundles it to dist/decoder.mjs.
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import path from "node:path";
import { Worker } from "node:worker_threads";
import sharp from "sharp";
import type { Size } from "@/lib/domain/size";
import type { PhotoFormat } from "@/lib/domain/photos/uploads";
import { collect, releaseMemory } from "@/lib/imaging/release-memory";
import { decodeScan, type Scan } from "../decode-photo";
import { isPhotoRefusal, type RefusalReason } from "../photo-refusal";
import { statedSizes } from "../pixel-limit";
import { allowanceFor } from "./allowance";

export interface DecoderRequest {
  bytes: Uint8Array;
  format: PhotoFormat;
  page: number;
}

/** A scan's pixels follow through a pipe, since a message would be copied several times. */
type Outcome =
  { scan: Omit<Scan, "picture">; size: Size } | { failure: string; refusal?: RefusalReason };
export type DecoderReply = Outcome & { heldBytes: number };

// Short of memory, Linux is to end this process and not the shop. Other systems have no such file.
writeFile("/proc/self/oom_score_adj", "1000").catch(() => {});
sharp.cache(false);
const pixelPipe = new Socket({ fd: 3, readable: false });
const watchdog = new Worker(path.resolve("lib/imaging/decode/worker/watchdog.mjs"));
const watchdogStart = once(watchdog, "message");

async function decodeWithinAllowance({ bytes, format, page }: DecoderRequest): Promise<Scan> {
  await watchdogStart;
  const { user, system } = process.cpuUsage();
  const before = { seconds: (user + system) / 1e6, bytes: process.memoryUsage.rss() };
  let pixels = 0;

  function allowFor(size: unknown): void {
    const { width, height } = size as Size;
    pixels = Math.max(pixels, width * height);
    const allowance = allowanceFor(format, bytes.length, pixels);
    watchdog.postMessage({
      seconds: before.seconds + allowance.seconds,
      bytes: before.bytes + allowance.bytes,
    });
  }

  allowFor({ width: 0, height: 0 });
  statedSizes.subscribe(allowFor);
  try {
    return await decodeScan(bytes, page);
  } finally {
    statedSizes.unsubscribe(allowFor);
    watchdog.postMessage(null);
  }
}

function reply(outcome: Outcome): void {
  process.send?.({ ...outcome, heldBytes: process.memoryUsage.rss() } satisfies DecoderReply);
}

process.on("message", async (request: DecoderRequest) => {
  try {
    const { picture, ...scan } = await decodeWithinAllowance(request);
    const { data, ...size } = picture;
    // The shop is about to hold a copy.
    await releaseMemory();
    reply({ scan, size });
    // Between files, since a process that holds much is ended, and another takes long to start.
    pixelPipe.write(data, () => void collect());
  } catch (error) {
    if (isPhotoRefusal(error)) reply({ failure: error.message, refusal: error.reason });
    else reply({ failure: error instanceof Error ? error.message : String(error) });
  }
});
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
