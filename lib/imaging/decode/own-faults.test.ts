import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { decodePhoto } from "./decode-photo";
import { isShortage } from "./own-faults";

const blank = () => sharp({ create: { width: 40, height: 30, channels: 3, background: "tan" } });

test.each([
  ["tiff", "VipsForeignLoadTiff"],
  ["jpeg", "VipsForeignLoadJpeg"],
  ["avif", "VipsForeignLoadHeif"],
] as const)("a sound %s file is not blamed when its decoder is off", async (format, loader) => {
  const file = await blank().toFormat(format).toBuffer();
  sharp.block({ operation: [loader] });
  onTestFinished(() => sharp.unblock({ operation: [loader] }));
  await expect(decodePhoto(file)).rejects.toMatchObject({
    name: "Error",
    message: `The server cannot read any ${format} file`,
  });
});

test("a TIFF with a compression that the server lacks is not called damaged", async () => {
  const file = await blank().tiff({ compression: "none" }).toBuffer();
  const compressionTag = file.indexOf(Buffer.from([3, 1, 3, 0, 1, 0, 0, 0]));
  const LZMA = 34925;
  file.writeUInt16LE(LZMA, compressionTag + 8);
  await expect(decodePhoto(file)).rejects.toThrow(/kind of compression/);
});

test.each([
  ["RangeError: Array buffer allocation failed", true],
  ["Aborted(OOM)", true],
  ["unable to write: No space left on device", true],
  ["Invalid input: Unexpected end of file", false],
])("%s: is the server short of something?", (complaint, expected) => {
  expect(isShortage(complaint)).toBe(expected);
});
