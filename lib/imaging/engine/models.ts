import "@/lib/env/no-telemetry";
import { availableParallelism } from "node:os";
import path from "node:path";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { channelsOf, type Raster } from "../pixels/raster";

type ModelName =
  | "describer"
  | "detector"
  | "filler"
  | "faces"
  | "colour"
  | "stains"
  | "enhancer"
  | "layout"
  | "colourist";

/** The models are small, so more threads than this only wait for each other. */
const MAX_THREADS = 4;

const sessions = new Map<ModelName, Promise<InferenceSession>>();

export const isModelOpen = (name: ModelName) => sessions.has(name);

/** `externalData` is for a graph whose weights are in another file. */
export function openModel(
  name: ModelName,
  externalData: { path: string; data: Uint8Array }[] = [],
): Promise<InferenceSession> {
  const opening = InferenceSession.create(path.join(process.cwd(), "models", `${name}.onnx`), {
    externalData,
    intraOpNumThreads: Math.min(availableParallelism(), MAX_THREADS),
    // Each model would hold on to the memory of its largest tile, hundreds of megabytes in all.
    enableCpuMemArena: false,
    // Tiles come in many shapes, and a plan would be kept for each.
    enableMemPattern: false,
    // Spinning threads would take the cores from the encoders and the web server.
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  });
  sessions.set(name, opening);
  opening.catch(() => sessions.delete(name));
  return opening;
}

export async function runModel(name: ModelName, inputs: Record<string, Tensor>) {
  const session = await (sessions.get(name) ?? openModel(name));
  return session.run(inputs);
}

export function toTensor(raster: Raster): Tensor {
  return new Tensor("uint8", raster.data, [raster.height, raster.width, channelsOf(raster)]);
}

export function toRaster({ data, dims }: Tensor): Raster {
  return { data: data as Uint8Array, height: dims[0], width: dims[1] };
}
