// The inside of the engine's threads. scripts/build-worker.mjs bundles it to dist/restore-worker.mjs.
import { once } from "node:events";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { describer } from "@/lib/imaging/engine/models";
import { loadDescriber } from "@/lib/imaging/engine/pretrained/describer";
import { inWholePercents } from "@/lib/imaging/engine/progress";
import { inspectScan } from "@/lib/imaging/inspect-scan";
import { releaseMemory } from "@/lib/imaging/release-memory";
import type { RenderedFile } from "@/lib/imaging/render/file-writer";
import { planAgain } from "@/lib/imaging/render/plan-again";
import {
  type Listeners,
  render,
  renderOnlyRebuilt,
  renderProof,
} from "@/lib/imaging/render/render";
import { restoreSource } from "@/lib/imaging/render/restore-source";
import { takeReply } from "@/lib/imaging/rebuild/take-reply";

const TASKS = {
  inspectScan,
  restoreSource,
  render,
  renderOnlyRebuilt,
  renderProof,
  planAgain,
  takeReply,
  loadDescriber,
  closeDescriber: describer.close,
  proposeCuts,
};
export type Tasks = typeof TASKS;

export interface TaskRequest {
  name: keyof Tasks;
  input: unknown;
  /** Its news goes out by it, and any message that comes in cancels the task. */
  port: MessagePort;
}

/** Progress, or a finished file with a port on which to say that it has been dealt with. */
export type TaskNews = number | { file: RenderedFile; receipt: MessagePort };

/** Waits for the receipt, so that large files do not pile up behind slow storage. */
async function handOver(file: RenderedFile, port: MessagePort, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const { port1: ours, port2: receipt } = new MessageChannel();
  // sharp's own memory, and the pool that small buffers share, can only be copied.
  const isMovable = file.format !== "web" && file.bytes.length === file.bytes.buffer.byteLength;
  const moved = isMovable ? [file.bytes.buffer as ArrayBuffer] : [];
  port.postMessage({ file, receipt } satisfies TaskNews, [receipt, ...moved]);
  await once(ours, "message", { signal }).finally(() => ours.close());
}

export default async function runTask({ name, input, port }: TaskRequest): Promise<unknown> {
  const cancelling = new AbortController();
  port.on("message", () => cancelling.abort());
  const report = inWholePercents((fraction) => port.postMessage(fraction));
  const task = TASKS[name] as (input: unknown, listeners: Listeners) => Promise<unknown>;
  try {
    return await task(input, {
      onProgress(fraction) {
        cancelling.signal.throwIfAborted();
        report(fraction);
      },
      onFile: (file) => handOver(file, port, cancelling.signal),
    });
  } catch (error) {
    // An error's own fields do not survive the crossing, but its cause does.
    throw isPhotoRefusal(error)
      ? new Error(error.message, { cause: { refusal: error.reason } })
      : error;
  } finally {
    cancelling.abort();
    await releaseMemory();
  }
}
