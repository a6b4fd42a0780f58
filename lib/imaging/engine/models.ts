import "@/lib/env/no-telemetry";
import { availableParallelism } from "node:os";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { channelsOf, type Raster } from "../pixels/raster";
import { modelFile } from "./model-file";
import { BLAZE_FACE, FACE_MESH, type PublishedModel, readPublished } from "./pretrained/mediapipe";

export type Floats = { data: Float32Array; dims: readonly number[] };
type Ports = Record<string, "uint8" | "float32">;
type Values<P extends Ports> = { [Name in keyof P]: P[Name] extends "uint8" ? Raster : Floats };

const dimsOf = (value: Raster | Floats) =>
  "dims" in value ? value.dims : [value.height, value.width, channelsOf(value)];

/** Opens at its first run, unless its weights are in another file and must be given to `open`. */
function model<In extends Ports, Out extends Ports>(
  name: string,
  takes: In,
  gives: Out,
  published?: PublishedModel,
) {
  let session: Promise<InferenceSession> | undefined;
  function open(externalData: { path: string; data: Uint8Array }[] = []) {
    const options = {
      externalData,
      // The models are small, so more threads only wait for each other.
      intraOpNumThreads: Math.min(availableParallelism(), 4),
      // Each model would hold on to the memory of its largest tile, hundreds of megabytes in all.
      enableCpuMemArena: false,
      // Tiles come in many shapes, and a plan would be kept for each.
      enableMemPattern: false,
      // Spinning threads would take the cores from the encoders and the web server.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    };
    session = published
      ? readPublished(published).then((graph) => InferenceSession.create(graph, options))
      : InferenceSession.create(modelFile(name), options);
    session.catch(() => (session = undefined));
    return session;
  }
  async function run(inputs: Values<In>) {
    const feeds: Record<string, Tensor> = {};
    for (const port in takes)
      feeds[port] = new Tensor(takes[port], inputs[port].data, dimsOf(inputs[port]));
    const answer = await (await (session ?? open())).run(feeds);
    const outputs = Object.entries(answer).map(([port, { type, data, dims }]) => [
      port,
      type === "uint8" ? { data, height: dims[0], width: dims[1] } : { data, dims },
    ]);
    return Object.fromEntries(outputs) as Values<Out>;
  }
  async function close(): Promise<void> {
    const closing = session;
    session = undefined;
    await (await closing)?.release();
  }
  return { name, takes, gives, published, open, close, run, isOpen: () => session !== undefined };
}

const [RASTER, FLOATS] = ["uint8", "float32"] as const;
const PHOTO = { pixels: RASTER };
const DESCRIBED = { ...PHOTO, description: FLOATS };

export const describer = model("describer", PHOTO, { description: FLOATS });
export const detector = model("detector", { ...DESCRIBED, known: FLOATS }, { chance: RASTER });
export const layoutReader = model("layout", detector.takes, {
  inside: RASTER,
  votes: FLOATS,
  regions: RASTER,
});
export const colourist = model("colourist", DESCRIBED, {
  chroma: FLOATS,
  kinship: FLOATS,
  clothes: RASTER,
});
export const faceFinder = model("BlazeFace", PHOTO, { places: FLOATS, odds: FLOATS }, BLAZE_FACE);
export const faceMesh = model("Face Mesh", PHOTO, { points: FLOATS, odds: FLOATS }, FACE_MESH);
export const stainFinder = model("stains", PHOTO, {
  own_colour: RASTER,
  lighter: RASTER,
  kinds: FLOATS,
  blotches: RASTER,
});
export const finisher = model("finisher", detector.takes, { change: RASTER, worn: RASTER });
export const enhancer = model("enhancer", PHOTO, { cleaned: RASTER, doubled: RASTER });
export const filler = model(
  "filler",
  { ...PHOTO, damage: RASTER, mirrored: RASTER },
  { filled: RASTER, kept: RASTER },
);
export const colourJudge = model(
  "colour",
  { ...PHOTO, quantiles: FLOATS },
  { conditions: FLOATS, curves: FLOATS, mix: FLOATS },
);
