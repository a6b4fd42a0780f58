// The inside of the engine's threads. scripts/build-worker.mjs bundles it to dist/restore-worker.mjs.
import type { MessagePort } from "node:worker_threads";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { loadDescriber } from "@/lib/imaging/engine/pretrained/describer";
import { inWholePercents, type OnProgress } from "@/lib/imaging/engine/progress";
import { inspectScan } from "@/lib/imaging/inspect-scan";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { renderDraft } from "@/lib/imaging/render/render-draft";
import { renderFull } from "@/lib/imaging/render/render-full";
import { restoreSource } from "@/lib/imaging/render/restore-source";
import { fitReply } from "@/lib/imaging/studio/hosted/fit-reply";
import { prepareRequest } from "@/lib/imaging/studio/hosted/prepare-request";

const TASKS = {
  inspectScan,
  restoreSource,
  renderFull,
  renderDraft,
  prepareRequest,
  fitReply,
  loadDescriber,
  proposeCuts,
};
export type Tasks = typeof TASKS;

export interface TaskRequest {
  name: keyof Tasks;
  input: unknown;
  /** Progress goes out by it, and any message that comes in cancels the task. */
  port: MessagePort;
}

export default async function runTask({ name, input, port }: TaskRequest): Promise<unknown> {
  const cancelling = new AbortController();
  port.on("message", () => cancelling.abort());
  const report = inWholePercents((fraction) => port.postMessage(fraction));
  const task = TASKS[name] as (input: unknown, onProgress: OnProgress) => Promise<unknown>;
  try {
    return await task(input, (fraction) => {
      cancelling.signal.throwIfAborted();
      report(fraction);
    });
  } catch (error) {
    // An error's own fields do not survive the crossing, but its cause does.
    throw isPhotoRefusal(error)
      ? new Error(error.message, { cause: { refusal: error.reason } })
      : error;
  } finally {
    // The reply is a copy, which needs room. Once it has gone, its original can go too.
    await releaseMemory();
    setImmediate(releaseMemory);
  }
}
