import { releaseMemory } from "@/lib/imaging/release-memory";
import { singleton } from "@/lib/runtime/singleton";
import { LONGEST_DECODE } from "./decode-in-worker";
import type { Scan } from "./decode-photo";
import { detectFormat } from "./detect-format";
import { PhotoRefusal } from "./photo-refusal";
import { DecoderProcess } from "./process/decoder-process";

/** A process that holds more than this is ended, which is the sure way to get its memory back. */
const MOST_IDLE_BYTES = 200 * 2 ** 20;

/** Starting one takes longer than decoding a small photo. */
const resting = singleton("resting-decoders", (): DecoderProcess[] => []);

function takeDecoder(): DecoderProcess {
  const decoder = resting.pop() ?? new DecoderProcess();
  return decoder.hasEnded ? takeDecoder() : decoder;
}

/**
 * `decodeScan` for a file from outside. Native code and WebAssembly can be neither measured nor
 * stopped within the shop's process, so it runs in another, which ends when it passes its allowance.
 */
export async function decodeArrival(bytes: Uint8Array, page = 0): Promise<Scan> {
  const format = await detectFormat(bytes);
  await releaseMemory();
  const decoder = takeDecoder();
  const timer = setTimeout(() => decoder.end(new Error("Decoding took too long")), LONGEST_DECODE);
  let isReusable = false;
  try {
    const reply = await decoder.ask({ bytes, format, page });
    const isLean = reply.heldBytes < MOST_IDLE_BYTES;
    if ("failure" in reply) {
      if (!reply.refusal) throw new Error(reply.failure);
      isReusable = isLean;
      throw new PhotoRefusal(reply.refusal, { message: reply.failure });
    }
    const { scan, size } = reply;
    const data = await decoder.readOutput(3 * size.width * size.height);
    isReusable = isLean;
    return { ...scan, picture: { ...size, data } };
  } finally {
    clearTimeout(timer);
    if (isReusable) {
      decoder.rest();
      resting.push(decoder);
    } else decoder.end();
  }
}
