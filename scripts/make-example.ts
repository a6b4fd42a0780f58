// Makes the landing page's pictures with the shop's own engine. Nothing is retouched.
// Run it again whenever the models change: npm run build:worker && npx tsx scripts/make-example.ts
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import "@/lib/env/no-telemetry";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import { fetchPretrained } from "./restore/fetch-pretrained";

const FOLDER = "public/example";
const PHOTOS = "tests/fixtures/pictures";

/** In the pixels of before.jpg, which training/heirloom/example.py makes. */
const FACE = { left: 205, top: 10, width: 256, height: 300 };

async function restore(photo: Uint8Array): Promise<Uint8Array> {
  const { options } = await restorePhoto(photo, { formats: ["png"] });
  return options.option2.files.png;
}

async function addColour(photo: Uint8Array): Promise<Uint8Array> {
  const { options } = await restorePhoto(photo, { formats: ["png"], addsColour: true });
  if (!options.colour) throw new Error("The engine added no colour to a monochrome photo.");
  return options.colour.files.png;
}

async function save(name: string, picture: Uint8Array, width: number): Promise<void> {
  await sharp(picture).resize(width).webp({ quality: 75 }).toFile(`${FOLDER}/${name}.webp`);
}

if (!(await fetchPretrained())) throw new Error("The examples need DINOv2, as a live shop has it.");

const before = await readFile(`${FOLDER}/before.jpg`);
const after = await restore(before);
await sharp(after).jpeg({ quality: 88 }).toFile(`${FOLDER}/after.jpg`);
for (const [side, picture] of Object.entries({ before, after })) {
  for (const width of [384, 768]) await save(`${side}-${width}`, picture, width);
  await save(`face-${side}`, await sharp(picture).extract(FACE).png().toBuffer(), FACE.width);
}

const grey = await sharp(`${PHOTOS}/admiral.jpg`).greyscale().png().toBuffer();
await save("colour-before", grey, 384);
await save("colour-after", await addColour(grey), 384);

await save("album-cameraman", await addColour(await readFile(`${PHOTOS}/cameraman.jpg`)), 384);
await save("album-cat", await restore(await readFile(`${PHOTOS}/cat.jpg`)), 384);
