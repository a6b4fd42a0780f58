import { expect, test } from "vitest";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { checkSoldFiles } from "./check-sold-files";

const size = { width: 300, height: 200 };

async function filesOf(levelAt: (at: number) => number) {
  const picture = { ...size, data: Uint8Array.from({ length: 180_000 }, (_, at) => levelAt(at)) };
  return { jpg: await encodePhoto(picture, "jpg"), png: await encodePhoto(picture, "png") };
}

test("a sold file must be whole, of its size, and no blanker than its preview", async () => {
  const [sound, black] = [await filesOf((at) => at / 720), await filesOf(() => 0)];
  const check = (files: Partial<typeof sound>, expected = size) =>
    checkSoldFiles(sound.jpg, { ...sound, ...files }, expected);

  await expect(check({})).resolves.toBeUndefined();
  await expect(check({}, { width: 600, height: 400 })).rejects.toThrow("wrong size");
  for (const format of ["jpg", "png"] as const) {
    await expect(check({ [format]: black[format] })).rejects.toThrow("came out black");
    await expect(check({ [format]: sound[format].subarray(0, -200) })).rejects.toThrow();
  }
  await expect(checkSoldFiles(black.jpg, black, size)).resolves.toBeUndefined();
});
