// Restores the login page's damaged print, which training/heirloom/example.py makes.
// Run it again whenever the models change: npm run build:worker && npx tsx scripts/make-example.ts
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import "@/lib/env/no-telemetry";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import { fetchPretrained } from "./restore/fetch-pretrained";

await fetchPretrained();
const { options } = await restorePhoto(await readFile("public/example/before.jpg"), {
  formats: ["png"],
});
await sharp(options.option2.files.png).jpeg({ quality: 88 }).toFile("public/example/after.jpg");

// What the page shows.
for (const side of ["before", "after"]) {
  for (const size of [384, 768]) {
    await sharp(`public/example/${side}.jpg`)
      .resize(size)
      .webp({ quality: 75 })
      .toFile(`public/example/${side}-${size}.webp`);
  }
}
