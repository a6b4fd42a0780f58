import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { asyncSingleton } from "@/lib/runtime/singleton";
import "@/lib/env/no-telemetry";

const PROBE = `try { require("onnxruntime-node"); }
  catch (error) { console.log(error.message.split("\\n")[0]); process.exit(1); }`;

/** In a process of its own, since a library for another system can crash whatever loads it. */
async function probe(): Promise<void> {
  try {
    await promisify(execFile)(process.execPath, ["--input-type=commonjs", "--eval", PROBE]);
  } catch (error) {
    const { stdout, message } = error as Error & { stdout?: string };
    throw new Error(
      `The engine needs onnxruntime-node, which does not load here (${process.platform} ${process.arch}). ` +
        "It runs on Windows, on Macs with Apple silicon and on Linux with glibc 2.28 or later, so not on Alpine. " +
        "On those, run `npm ci --include=dev`.",
      { cause: new Error(stdout?.trim() || message) },
    );
  }
}

export function checkModelRuntime(): Promise<void> {
  return asyncSingleton("model-runtime", probe);
}
