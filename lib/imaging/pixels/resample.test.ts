import { expect, it } from "vitest";
import { mirrorImage, resample } from "./resample";

it("enlarges a centred line to a centred line", async () => {
  const line = { data: Uint8Array.of(0, 0, 200, 0, 0), width: 5, height: 1 };
  const row = [...(await resample(line, { width: 15, height: 1 })).data];
  expect(row[7]).toBe(200);
  expect(row).toEqual([...row].reverse());
});

it("mirrors a picture without swapping its channels", () => {
  const picture = { data: Uint8Array.of(1, 2, 3, 4, 5, 6), width: 2, height: 1 };
  expect([...mirrorImage(picture).data]).toEqual([4, 5, 6, 1, 2, 3]);
});
