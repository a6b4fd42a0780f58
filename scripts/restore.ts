// npm run restore: the shop's own engine, on files and folders.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { describeConcerns, VERDICT_TITLES } from "@/lib/domain/restoration-report";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import { fetchPretrained } from "./restore/fetch-pretrained";
import { listPhotos, resolveFromUser } from "./restore/list-photos";
import { outputNames } from "./restore/output-names";
import { piecesOf } from "./restore/split-page";

const ARGUMENTS = "<files or folders> --out <dir> [--format jpg|png] [--split]";
const USAGE = `Usage: npm run restore -- ${ARGUMENTS}\n   or: heirloom restore ${ARGUMENTS}`;

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return "code" in error && error.code === "ENOENT" ? "No such file or folder." : error.message;
}

function readArguments(): { inputs: string[]; out: string; format: "jpg" | "png"; split: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        out: { type: "string" },
        format: { type: "string", default: "jpg" },
        split: { type: "boolean", default: false },
      },
    });
    const { out, format, split } = values;
    if (positionals.length === 0) throw new Error("Name at least one file or folder.");
    if (!out) throw new Error("Name a folder for the results with --out.");
    if (format !== "jpg" && format !== "png") throw new Error("--format is jpg or png.");
    return { inputs: positionals.map(resolveFromUser), out: resolveFromUser(out), format, split };
  } catch (error) {
    console.error(`${causeOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

/** Rewrites the terminal's last line; logs get only the finished lines. */
function showStatus(text: string): void {
  if (process.stdout.isTTY) process.stdout.write(`\r\x1b[K${text}`);
}

async function restoreOne(bytes: Uint8Array, stem: string, format: "jpg" | "png", label: string) {
  const started = performance.now();
  const { options, damageMap, report } = await restorePhoto(bytes, {
    formats: [format],
    onProgress: (fraction) => showStatus(`${label} ${Math.round(fraction * 100)}%`),
  });
  for (const [option, { files }] of Object.entries(options)) {
    await writeFile(`${stem}.${option}.${format}`, files[format]);
  }
  await writeFile(`${stem}.mask.png`, damageMap);

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const repaired = `${(report.repair.share * 100).toFixed(2)}% repaired`;
  showStatus("");
  console.log(
    `${label} -> ${path.basename(stem)}.*: ${repaired}, ${report.colour.condition}, ${seconds} s`,
  );
  if (report.verdict) console.log(`    ${VERDICT_TITLES[report.verdict.state]}.`);
  for (const concern of describeConcerns(report)) console.log(`    ${concern}`);
}

const { inputs, out, format, split } = readArguments();
const files = await listPhotos(inputs, out);
const names = outputNames(files);
await mkdir(out, { recursive: true });
if (files.length > 0) await fetchPretrained();

let restored = 0;
for (const [index, file] of files.entries()) {
  const label = `[${index + 1}/${files.length}] ${path.relative(resolveFromUser("."), file)}`;
  try {
    for await (const { bytes, name, note } of piecesOf(file, names[index], { split, names })) {
      await restoreOne(bytes, path.join(out, name), format, label + note);
    }
    restored++;
  } catch (error) {
    showStatus("");
    console.error(`${label}: ${causeOf(error)}`);
  }
}
console.log(
  files.length ? `Restored ${restored} of ${files.length} into ${out}` : "Found no photos.",
);
if (restored === 0 || restored < files.length) process.exitCode = 1;
