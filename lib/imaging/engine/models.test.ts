import { readdirSync } from "node:fs";
import type { InferenceSession } from "onnxruntime-node";
import { expect, test } from "vitest";
import * as models from "./models";

/** DINOv2's file holds this many bytes. Its values do not matter to the ports. */
const NO_WEIGHTS = { path: "model.safetensors", data: new Uint8Array(88_249_960) };

const typesOf = (ports: readonly InferenceSession.ValueMetadata[]) =>
  Object.fromEntries(ports.map((port) => [port.name, port.isTensor && port.type]));

test("every shipped graph is declared", () => {
  const declared = Object.values(models)
    .filter(({ published }) => !published)
    .map(({ name }) => `${name}.onnx`);
  expect(declared.sort()).toEqual(readdirSync("models").sort());
});

test.each(Object.values(models))("$name takes and gives what it declares", async (model) => {
  const session = await model.open(model === models.describer ? [NO_WEIGHTS] : []);
  expect(typesOf(session.inputMetadata)).toEqual(model.takes);
  expect(typesOf(session.outputMetadata)).toEqual(model.gives);
});

test("the translated face models answer as Google's LiteRT 2.5 does", async () => {
  const stripes = new Uint8Array(192 * 192 * 3).map((_, at) => at % 251);
  const pixels = { width: 192, height: 192, data: stripes };
  const [sighted, fitted] = [
    await models.faceFinder.run({ pixels }),
    await models.faceMesh.run({ pixels }),
  ];
  const firsts = [sighted.places, sighted.odds, fitted.points, fitted.odds].map(
    ({ data }) => data[0],
  );
  expect(firsts).toEqual(
    [-3.7175, -6.3782, 89.3093, -8.6553].map((value) => expect.closeTo(value)),
  );
});

test("takes the Buffers that sharp makes, and answers with rasters", async () => {
  const size = { width: 32, height: 16 };
  const { cleaned } = await models.enhancer.run({
    pixels: { ...size, data: Buffer.alloc(3 * 32 * 16) },
  });
  expect(cleaned).toEqual({ ...size, data: expect.any(Uint8Array) });
});
