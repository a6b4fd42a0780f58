import { readdirSync } from "node:fs";
import type { InferenceSession } from "onnxruntime-node";
import { expect, test } from "vitest";
import * as models from "./models";

/** DINOv2's file holds this many bytes. Its values do not matter to the ports. */
const NO_WEIGHTS = { path: "model.safetensors", data: new Uint8Array(88_249_960) };

const typesOf = (ports: readonly InferenceSession.ValueMetadata[]) =>
  Object.fromEntries(ports.map((port) => [port.name, port.isTensor && port.type]));

test("every shipped graph is declared", () => {
  const declared = Object.values(models).map(({ name }) => `${name}.onnx`);
  expect(declared.sort()).toEqual(readdirSync("models").sort());
});

test.each(Object.values(models))("$name takes and gives what it declares", async (model) => {
  const session = await model.open(model === models.describer ? [NO_WEIGHTS] : []);
  expect(typesOf(session.inputMetadata)).toEqual(model.takes);
  expect(typesOf(session.outputMetadata)).toEqual(model.gives);
});

test("takes the Buffers that sharp makes, and answers with rasters", async () => {
  const size = { width: 32, height: 16 };
  const { chance } = await models.faceFinder.run({
    pixels: { ...size, data: Buffer.alloc(3 * 32 * 16) },
  });
  expect(chance).toEqual({ ...size, data: expect.any(Uint8Array) });
});
