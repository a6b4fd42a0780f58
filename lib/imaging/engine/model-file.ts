import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { asyncSingleton } from "@/lib/runtime/singleton";

export const modelFile = (name: string) =>
  path.join(/* turbopackIgnore: true */ process.cwd(), "models", `${name}.onnx`);

/** The models that render a full size. What the others decide is stored with the preview. */
const RENDERING_MODELS = ["filler", "enhancer"];

export function hashRenderingModels(): Promise<string> {
  return asyncSingleton("rendering-models", async () => {
    const hash = createHash("sha256");
    for (const name of RENDERING_MODELS)
      hash.update(await readFile(/* turbopackIgnore: true */ modelFile(name)));
    return hash.digest("hex");
  });
}
