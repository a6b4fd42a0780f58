// npm run restore: the shop's own engine, on files and folders.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { advisePrintSize } from "@/lib/domain/prints/advice";
import { describeRebuild } from "@/lib/domain/rebuild/findings";
import type { ResultOption } from "@/lib/domain/results/options";
import {
  describeConcerns,
  isUnsureOfNegative,
  MADE_POSITIVE,
  VERDICT_TITLES,
} from "@/lib/domain/results/report";
import { describePagesLeftOut } from "@/lib/domain/photos/uploads";
import { labelsOf, withAiLabel } from "@/lib/imaging/labels/labels";
import { withLabels } from "@/lib/imaging/labels/with-labels";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import { findBacks } from "@/scripts/restore/backs";
import { findGuides } from "@/scripts/restore/guides";
import { type Piece, piecesOf } from "@/scripts/restore/pieces";
import { listPhotos, resolveFromUser } from "./restore/list-photos";
import { outputNames } from "./restore/output-names";

const ARGUMENTS =
  "<files or folders> --out <dir> [--format jpg|png] [--split] [--auto] [--guide <file or folder>] [--colour]";
const USAGE = `Usage: npm run restore -- ${ARGUMENTS}\n   or: heirloom restore ${ARGUMENTS}`;

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return "code" in error && error.code === "ENOENT" ? "No such file or folder." : error.message;
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        out: { type: "string" },
        format: { type: "string", default: "jpg" },
        split: { type: "boolean", default: false },
        guide: { type: "string" },
        colour: { type: "boolean", default: false },
        auto: { type: "boolean", default: false },
      },
    });
    const { out, format } = values;
    if (positionals.length === 0) throw new Error("Name at least one file or folder.");
    if (!out) throw new Error("Name a folder for the results with --out.");
    if (format !== "jpg" && format !== "png") throw new Error("--format is jpg or png.");
    return {
      ...values,
      inputs: positionals.map(resolveFromUser),
      out: resolveFromUser(out),
      format,
    } as const;
  } catch (error) {
    console.error(`${causeOf(error)}\n${USAGE}`);
    process.exit(2);
  }
}

/** Rewrites the terminal's last line; logs get only the finished lines. */
function showStatus(text: string): void {
  if (process.stdout.isTTY) process.stdout.write(`\r\x1b[K${text}`);
}

async function restoreOne({ source, details, name, pagesLeftOut }: Piece, label: string) {
  const stem = path.join(out, name);
  const started = performance.now();
  const guideFile = guideFor(name);
  const { options, damageMap, report, rebuild } = await restorePhoto(source, {
    addsColour: colour,
    guide: guideFile ? await readFile(guideFile) : undefined,
    formats: [format],
    onProgress: (fraction) => showStatus(`${label} ${Math.round(fraction * 100)}%`),
  });
  for (const [option, { files, width }] of Object.entries(options)) {
    const labels = labelsOf(details, width / options.option1.width);
    const own = withAiLabel(labels, option as ResultOption, option === "colour");
    await writeFile(`${stem}.${option}.${format}`, withLabels(files[format], own));
  }
  await writeFile(`${stem}.mask.png`, damageMap);

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const repaired = `${(report.repair.share * 100).toFixed(2)}% repaired`;
  showStatus("");
  console.log(
    `${label} -> ${path.basename(stem)}.*: ${repaired}, ${report.colour.condition}, ${seconds} s`,
  );
  if (report.verdict.state) console.log(`    ${VERDICT_TITLES[report.verdict.state]}.`);
  if (colour && !options.colour)
    console.log(`    No colour was added. That takes a monochrome photo, and DINOv2.`);
  for (const concern of describeConcerns(report)) console.log(`    ${concern}`);
  if (guide)
    console.log(
      `    ${rebuild ? describeRebuild(rebuild) : "No guide has this name, so nothing was rebuilt."}`,
    );
  if (report.colour.wasNegative) console.log(`    ${MADE_POSITIVE}`);
  if (isUnsureOfNegative(report))
    console.log("    We are not sure whether this is a negative, so please look at the result.");
  const { size, remedy } = advisePrintSize(options.option1, details.dpi ?? null);
  if (remedy) console.log(`    ${size} ${remedy}`);
  if (pagesLeftOut)
    console.log(`    ${describePagesLeftOut(pagesLeftOut)} --split takes them all.`);
}

const { inputs, out, format, split, auto, guide, colour } = readArguments();
const listed = await listPhotos(inputs, out);
const backs = await findBacks(listed);
for (const [back, front] of backs)
  console.log(
    `${path.relative(resolveFromUser("."), back)} is the back of ${front}, so it is not restored.`,
  );
const files = listed.filter((file) => !backs.has(file));
const names = outputNames(files);
const guideFor = await findGuides(guide, files.length);
await mkdir(out, { recursive: true });

let restored = 0;
for (const [index, file] of files.entries()) {
  const label = `[${index + 1}/${files.length}] ${path.relative(resolveFromUser("."), file)}`;
  const onBackPage = (page: number): void =>
    console.log(`${label}: page ${page} is the back of page ${page - 1}, so it is not restored.`);
  try {
    for (const piece of await piecesOf(file, names[index], { split, auto, names, onBackPage }))
      await restoreOne(piece, label + piece.note);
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
