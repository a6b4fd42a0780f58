import { readFile } from "node:fs/promises";
import sharp from "sharp";

/** The cracked and faded example from the login page, at any size. */
export async function damagedPhoto(width: number, height: number) {
  return sharp(await readFile("public/example/before.jpg"))
    .resize(width, height)
    .jpeg({ quality: 92 })
    .toBuffer();
}

/** Quick to restore, for tests that are about something else. */
export function smallPhoto() {
  return damagedPhoto(160, 120);
}

export const MEDIUM_SIDE = 400;

/** Large enough to have a face and doubtful spots. Every other size costs a run of the engine. */
export function mediumPhoto() {
  return damagedPhoto(MEDIUM_SIDE, MEDIUM_SIDE);
}

/** A photo that the shop does not take for a copy of this one. */
export function mirrored(photo: Uint8Array) {
  return sharp(photo).flop().jpeg({ quality: 92 }).toBuffer();
}

export async function sizeOf(bytes: Uint8Array) {
  const { width, height, format } = await sharp(bytes).metadata();
  return { width, height, format };
}

/** The mean difference of two pictures, in levels of 255, after scaling both to one size. */
export async function difference(first: Uint8Array, second: Uint8Array) {
  const read = (bytes: Uint8Array) =>
    sharp(bytes)
      .resize(200, 200, { fit: "fill" })
      .removeAlpha()
      .toColourspace("srgb")
      .raw()
      .toBuffer();
  const [a, b] = await Promise.all([read(first), read(second)]);
  return a.reduce((total, level, index) => total + Math.abs(level - b[index]), 0) / a.length;
}

export const ADDRESS = {
  recipientName: "Zoë O'Brien-Müller",
  recipientEmail: "zoe@example.com",
  addressLine1: "12 Rue de l'Église",
  townOrCity: "Orléans",
  stateOrCounty: "Loiret",
  postalOrZipCode: "45000",
  countryCode: "FR",
};

/** Keeps the engine busy for a while. The bytes after its end make it new each time. */
export async function slowPhoto() {
  return { bytes: Buffer.concat([await damagedPhoto(900, 700), Buffer.from(crypto.randomUUID())]) };
}
