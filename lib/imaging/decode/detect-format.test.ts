import { describe, expect, it } from "vitest";
import { PHOTO_FORMATS } from "@/lib/domain/photos/uploads";
import { plainFiles } from "@/tests/fixtures/files/formats";
import { detectFormat } from "./detect-format";

const plain = await plainFiles();

describe("detectFormat", () => {
  it.each(PHOTO_FORMATS)("recognises %s", async (format) => {
    expect(await detectFormat(plain[format])).toBe(format);
  });

  it("tells AVIF from HEIC under the general brand", async () => {
    const rebrand = (file: Buffer) => Buffer.from(file).fill("mif1", 8, 12);
    expect(await detectFormat(rebrand(plain.avif))).toBe("avif");
    expect(await detectFormat(rebrand(plain.heic))).toBe("heic");
  });

  it.each([
    ["nothing", "", "empty"],
    ["one byte", "\xff", "unsupported"],
    ["SVG", '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "unsupported"],

    ["a camera's raw file", "II*\0\x10\0\0\0CR\x02\0\0\0\0\0", "unsupported"],
  ])("refuses %s", async (_, content, reason) => {
    await expect(detectFormat(Buffer.from(content, "latin1"))).rejects.toMatchObject({ reason });
  });
});
