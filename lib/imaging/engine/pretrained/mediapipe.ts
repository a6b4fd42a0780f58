import { readFile } from "node:fs/promises";
import path from "node:path";
import { type Signature, toOnnx } from "./tflite/to-onnx";

/** A model of Google's, inside one of its npm packages. next.config.ts lists the same files. */
export interface PublishedModel extends Signature {
  file: string;
  /** Where it starts and ends, in a file that packs several. */
  bytes?: [number, number];
}

export const BLAZE_FACE: PublishedModel = {
  file: "face_detection/face_detection_full_range.tflite",
  range: [-1, 1],
  outputs: ["places", "odds"],
};

export const FACE_MESH: PublishedModel = {
  file: "face_mesh/face_mesh_solution_packed_assets.data",
  bytes: [2_495_952, 3_737_848],
  range: [0, 1],
  outputs: ["points", "odds"],
};

export async function readPublished(model: PublishedModel): Promise<Uint8Array> {
  const folder = path.join(/* turbopackIgnore: true */ process.cwd(), "node_modules/@mediapipe");
  const packed = await readFile(path.join(/* turbopackIgnore: true */ folder, model.file));
  return toOnnx(packed.subarray(...(model.bytes ?? [])), model);
}
