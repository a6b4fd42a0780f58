// Restores the login page's damaged print, which training/heirloom/example.py makes.
// Run it again whenever the models change: npx tsx scripts/make-example.ts
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import "@/lib/env/no-telemetry";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { restoreImage } from "@/lib/imaging/engine/restore-image";
import { fetchPretrained } from "./restore/fetch-pretrained";

await fetchPretrained();
const { restored } = await restoreImage(
  await decodePhoto(await readFile("public/example/before.jpg")),
);
const { data, width, height } = restored;
await sharp(data, { raw: { width, height, channels: 3 } })
  .jpeg({ quality: 88 })
  .toFile("public/example/after.jpg");

// What the page shows.
for (const side of ["before", "after"]) {
  for (const size of [384, 768]) {
    await sharp(`public/example/${side}.jpg`)
      .resize(size)
      .webp({ quality: 75 })
      .toFile(`public/example/${side}-${size}.webp`);
  }
}
