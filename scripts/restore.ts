// npm run restore: the shop's own engine, on files and folders.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { describeConcerns } from "@/lib/domain/restoration-report";
import { type OutputFormat, restorePhoto } from "@/lib/imaging/restore-photo";
import { listPhotos, resolveFromUser } from "./restore/list-photos";
import { outputNames } from "./restore/output-names";

const USAGE = "Usage: npm run restore -- <files or folders> --out <dir> [--format jpg|png]";

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return "code" in error && error.code === "ENOENT" ? "No such file or folder." : error.message;
}

function readArguments(): { inputs: string[]; out: string; format: OutputFormat } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { out: { type: "string" }, format: { type: "string", default: "jpg" } },
    });
    const { out, format } = values;
    if (positionals.length === 0) throw new Error("Name at least one file or folder.");
    if (!out) throw new Error("Name a folder for the results with --out.");
    if (format !== "jpg" && format !== "png") throw new Error("--format is jpg or png.");
    return { inputs: positionals.map(resolveFromUser), out: resolveFromUser(out), format };
  } catch (error) {
    console.error(`${causeOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

/** Rewrites the terminal's last line; logs get only the finished lines. */
function showStatus(text: string): void {
  if (process.stdout.isTTY) process.stdout.write(`\r\x1b[K${text}`);
}

async function restoreOne(file: string, stem: string, format: OutputFormat, label: string) {
  const started = performance.now();
  const { options, damageMap, report } = await restorePhoto(await readFile(file), {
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
  for (const concern of describeConcerns(report)) console.log(`    ${concern}`);
}

const { inputs, out, format } = readArguments();
const files = await listPhotos(inputs, out);
const names = outputNames(files);
await mkdir(out, { recursive: true });

let restored = 0;
for (const [index, file] of files.entries()) {
  const label = `[${index + 1}/${files.length}] ${path.relative(resolveFromUser("."), file)}`;
  try {
    await restoreOne(file, path.join(out, names[index]), format, label);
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
