// The entry of the decoding thread. No bundler touches this folder: Node loads it from disk.
import { parentPort, workerData } from "node:worker_threads";

/** @type {import("../decode-in-worker").DecodeRequest} */
const request = workerData;

// libheif prints its complaints about a customer's file; the reply carries them instead.
/** @type {string[]} */
const complaints = [];
console.log = (...parts) => complaints.push(parts.map((part) => part?.message ?? part).join(" "));

// Outside the `try`, so that a missing package is a server error and not a damaged photo.
const { decode } = await import(`./read-${request.format}.mjs`);

try {
  const pixels = await decode(request, (/** @type {unknown} */ size) =>
    parentPort?.postMessage({ size }),
  );
  parentPort?.postMessage({ pixels }, [/** @type {ArrayBuffer} */ (pixels.data.buffer)]);
} catch (error) {
  parentPort?.postMessage({ failure: [String(error), ...complaints].join("; ") });
}
