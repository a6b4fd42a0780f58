import { expect, test } from "vitest";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { checkSoldFile } from "./check-sold-files";

const size = { width: 300, height: 200 };

async function filesOf(levelAt: (at: number) => number) {
  const picture = { ...size, data: Uint8Array.from({ length: 180_000 }, (_, at) => levelAt(at)) };
  return { jpg: await encodePhoto(picture, "jpg"), png: await encodePhoto(picture, "png") };
}

test("a sold file must be whole, of its size, and no blanker than its preview", async () => {
  const [sound, black] = [await filesOf((at) => at / 720), await filesOf(() => 0)];
  for (const format of ["jpg", "png"] as const) {
    const check = (bytes: Uint8Array, preview = sound.jpg, expected = size) =>
      checkSoldFile({ bytes, format }, preview, expected);
    const [turned, doubled] = [
      { width: 200, height: 300 },
      { width: 600, height: 400 },
    ];

    await expect(check(sound[format])).resolves.toBeUndefined();
    for (const other of [turned, doubled])
      await expect(check(sound[format], sound.jpg, other)).rejects.toThrow("wrong size");
    await expect(check(black[format])).rejects.toThrow("came out black");
    await expect(check(sound[format].subarray(0, -200))).rejects.toThrow();
    await expect(check(black[format], black.jpg)).resolves.toBeUndefined();
  }
});
