import "@/lib/env/no-telemetry";
import path from "node:path";
import { MessageChannel } from "node:worker_threads";
import { Piscina } from "piscina";
import type { Size } from "@/lib/domain/size";
import { PhotoRefusal, type RefusalReason } from "@/lib/imaging/decode/photo-refusal";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import { checkModelRuntime } from "@/lib/imaging/model-runtime";
import { HUGE_AREA, releaseMemory } from "@/lib/imaging/release-memory";
import { logError } from "@/lib/runtime/log";
import { singleton } from "@/lib/runtime/singleton";
import { finishBeforeExit, stopping } from "@/lib/runtime/stopping";
import type { OnFile } from "@/lib/imaging/render/file-writer";
import type { TaskNews, TaskRequest, Tasks } from "./tasks";

/** A request goes first, and a job still gets a tenth of a core that is always busy. */
const NICENESS = { job: 10, quick: 0 };

/** `quick` is for what a customer is waiting on, which must not queue behind a full-size picture. */
type Lane = keyof typeof NICENESS;

/** One thread each, since two engines at work would double the memory. */
function poolOf(lane: Lane): Piscina<TaskRequest> {
  return singleton(`${lane}-thread`, () =>
    new Piscina<TaskRequest>({
      filename: path.join(/* turbopackIgnore: true */ process.cwd(), "dist", "restore-worker.mjs"),
      minThreads: 0,
      maxThreads: 1,
      // The models stay open between photos.
      idleTimeout: Infinity,
      atomics: "disabled",
      niceIncrement: process.platform === "linux" ? NICENESS[lane] : 0,
      // The bundle is plain JavaScript and must not inherit the parent's loaders.
      execArgv: [],
    }).on("error", (error) => logError("An idle thread failed", error)),
  );
}

export interface TaskOptions {
  onProgress?: OnProgress;
  /** If it fails, so does the task. */
  onFile?: OnFile;
  signal?: AbortSignal;
  /** Bytes of the input that move to the thread without a copy, and are empty here afterwards. */
  handsOver?: Uint8Array;
}

function revived(error: unknown): unknown {
  const { message, cause } = error as Error & { cause?: { refusal?: RefusalReason } };
  return cause?.refusal ? new PhotoRefusal(cause.refusal, { message }) : error;
}

/**
 * On a busy machine the thread may not report again before the process must end. Its caller hears
 * of the stop at once, and so has the time to record that this was no crash.
 */
function failureAtStop(until: AbortSignal): Promise<never> {
  return new Promise((_, reject) =>
    stopping.addEventListener("abort", () => reject(stopping.reason), { signal: until }),
  );
}

/**
 * Runs a task in a worker thread. A cancelled task ends at its next progress or file, since
 * Piscina's own abort could end the thread inside a model, which takes the process with it.
 */
export async function inThread<Name extends keyof Tasks>(
  lane: Lane,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { onProgress, onFile, signal, handsOver }: TaskOptions = {},
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  await checkModelRuntime();
  await releaseMemory();
  stopping.throwIfAborted();
  const { port1: ours, port2: port } = new MessageChannel();
  const [ended, failed] = [new AbortController(), new AbortController()];
  for (const source of [stopping, failed.signal, signal])
    source?.addEventListener("abort", () => ours.postMessage("cancel"), { signal: ended.signal });
  const handlings: Promise<void>[] = [];
  async function handle({ file, receipt }: Exclude<TaskNews, number>): Promise<void> {
    await onFile?.(file);
    receipt.postMessage("done");
  }
  ours.on("message", (news: TaskNews) => {
    if (typeof news === "number") onProgress?.(news);
    else handlings.push(handle(news).catch((error: unknown) => failed.abort(error)));
  });
  const transferList = handsOver ? [port, handsOver.buffer as ArrayBuffer] : [port];
  const running = finishBeforeExit(
    poolOf(lane).run({ name, input, port }, { transferList }),
  ).finally(() => {
    ended.abort();
    ours.close();
  });
  try {
    return await Promise.race([running, failureAtStop(ended.signal)]);
  } catch (error) {
    // The caller may now tidy up, and no file must be written after that.
    if (!stopping.aborted) await Promise.all(handlings);
    throw failed.signal.reason ?? revived(error);
  }
}

/** Each thread's DINOv2 holds 150 MB, which a huge picture needs. It opens again when it is next used. */
export async function makeRoomFor(photo: Size): Promise<void> {
  if (photo.width * photo.height <= HUGE_AREA) return;
  for (const lane of ["job", "quick"] as const) {
    if (poolOf(lane).threads.length > 0) await inThread(lane, "closeDescriber", undefined);
  }
}
