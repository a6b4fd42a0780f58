// The engine's half of `python -m heirloom.verdict`. Beside each NAME.scan.png in a folder, it writes
// the mended and evened picture, and the mean of each sign in each cell.
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import "@/lib/env/no-telemetry";
import { finisherFor } from "@/lib/imaging/engine/finish/apply-finish";
import { judgeScan } from "@/lib/imaging/engine/judge-scan";
import { cellsOf, depthOf, signsOf } from "@/lib/imaging/engine/judge/flaws";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { encodePng } from "@/lib/imaging/pixels/raster";
import { fetchPretrained } from "./restore/fetch-pretrained";

const SCAN = ".scan.png";

async function measure(file: string): Promise<void> {
  const scan = await readPicture(await readFile(file));
  const judgement = await judgeScan(scan, scan, { onProgress: () => {} });
  const { repaired, repainted, plan } = judgement;
  if (plan.finish) {
    const untouched = { strokes: [], photo: scan, print: plan.treatment.print };
    (await finisherFor(repaired, plan.finish, untouched))(repaired);
  }
  const signs = Object.entries(signsOf(judgement, depthOf(repainted)));
  const means = signs.map(([name, plane]) => [name, cellsOf(plane).map(({ mean }) => mean)]);
  await writeFile(file.replace(SCAN, ".result.png"), await encodePng(repaired));
  await writeFile(file.replace(SCAN, ".signs.json"), JSON.stringify(Object.fromEntries(means)));
}

await fetchPretrained();
const folder = process.argv[2];
for (const name of await readdir(folder)) {
  if (name.endsWith(SCAN)) await measure(path.join(folder, name));
}
