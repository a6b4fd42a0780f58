import { deflateSync } from "node:zlib";
import sharp from "sharp";

type ProfileName = "srgb" | "p3";

const profiles = new Map<ProfileName, Buffer>();

/** One of sharp's ICC profiles. It hands them out only inside a picture. */
export async function builtInProfile(name: ProfileName): Promise<Buffer> {
  const known = profiles.get(name);
  if (known) return known;

  const carrier = sharp({ create: { width: 1, height: 1, channels: 3, background: "white" } });
  const { icc } = await sharp(await carrier.withIccProfile(name).png().toBuffer()).metadata();
  if (!icc) throw new Error(`sharp has no ${name} profile`);
  profiles.set(name, icc);
  return icc;
}

/** Whether a profile describes pixels of this kind, given as sharp's name for their space. */
export function profileFits(profile: Buffer, space: string): boolean {
  if (profile.toString("latin1", 36, 40) !== "acsp") return false;
  const profileSpace = profile.toString("latin1", 16, 20);
  if (space === "b-w" || space === "grey16") return profileSpace === "GRAY";
  if (space === "cmyk") return profileSpace === "CMYK";
  return space.includes("rgb") && profileSpace === "RGB ";
}

export function jpegSegment(marker: number, ...parts: Buffer[]): Buffer {
  const segment = Buffer.concat([Buffer.of(0xff, marker, 0, 0), ...parts]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return segment;
}

/** Tags an untagged JPEG from sharp. The profile must fit one 64 KB segment. */
export function withJpegProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const onlyPart = Buffer.from("ICC_PROFILE\0\x01\x01", "latin1");

  // A JFIF segment, where there is one, has to stay first.
  const at = jpeg[3] === 0xe0 ? 4 + jpeg.readUInt16BE(4) : 2;
  return Buffer.concat([
    jpeg.subarray(0, at),
    jpegSegment(0xe2, onlyPart, profile),
    jpeg.subarray(at),
  ]);
}

export const PNG_HEADER_END = 33;
const DENSITY_CHUNK_BYTES = 21;

/** In pieces, and without the density that sharp writes whether it knows one or not. */
export function afterPngHeader(png: Buffer): Buffer[] {
  let at = PNG_HEADER_END;
  while (!["pHYs", "IDAT"].includes(png.toString("latin1", at + 4, at + 8)))
    at += 12 + png.readUInt32BE(at);
  const skipped = png.toString("latin1", at + 4, at + 8) === "pHYs" ? DENSITY_CHUNK_BYTES : 0;
  return [png.subarray(PNG_HEADER_END, at), png.subarray(at + skipped)];
}

/** Tags an untagged PNG from sharp. */
export function withPngProfile(png: Buffer, profile: Buffer): Buffer {
  const chunk = pngChunk("iCCP", Buffer.concat([Buffer.from("icc\0\0"), deflateSync(profile)]));
  return Buffer.concat([png.subarray(0, PNG_HEADER_END), chunk, ...afterPngHeader(png)]);
}

export function pngChunk(type: string, content: Buffer): Buffer {
  const chunk = Buffer.alloc(12 + content.length);
  chunk.writeUInt32BE(content.length);
  chunk.write(type, 4, "latin1");
  content.copy(chunk, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** node:zlib has this only from Node 20.15. */
function crc32(bytes: Buffer): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc >>> 0;
}
