import type { RestorationReport } from "@/lib/domain/results/report";
import { isSameSize, type Size } from "@/lib/domain/size";
import type { Framing } from "@/lib/domain/studio/adjustments";
import type { Plan, Quality } from "@/lib/imaging/engine/develop";
import type { Judgement } from "@/lib/imaging/engine/judge-scan";
import { between } from "@/lib/imaging/engine/progress";
import { restoreScan } from "@/lib/imaging/engine/restore-scan";
import { encodePng, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import { FileWriter, type OutputFormat } from "./file-writer";
import { sizeAt } from "./recipe";
import type { Listeners } from "./render";
import type { RebuildFindings, RebuildRefusal } from "@/lib/domain/rebuild/findings";
import { facesOn } from "@/lib/imaging/engine/faces/face";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import { fitRebuild, likelyDamage, type RestoredPrint } from "@/lib/imaging/rebuild/fit-rebuild";
import { renderRebuilt } from "@/lib/imaging/rebuild/render-rebuilt";
import { openCanvas } from "@/lib/imaging/rebuild/take-reply";

const PIXEL_WORK_SHARE = 0.95;

export interface RestoreRequest {
  source: PhotoSource;
  quality: Quality;
  formats: readonly OutputFormat[];
  addsColour?: boolean;
  /** The file of a generated restoration of the same photo, from which to make Rebuilt. */
  guide?: Uint8Array;
  /** How the photo was cropped and turned when that was generated. */
  guideFraming?: Framing;
}

/** The engine's own work on a photo, by file name. With the source, it gives every option again. */
export interface Groundwork {
  "plan.json": Plan;
  /** The detector's chances, which only a rebuild needs. */
  "chance.png": Uint8Array;
  /** The chance of a person. Not without DINOv2, nor from earlier releases. */
  "people.png"?: Uint8Array;
  /** How much of each pixel is a plain backdrop, if evening it is offered. */
  "backdrop.png"?: Uint8Array;
  /** What the verdict was drawn from, so that it can follow her edits. Not from earlier releases. */
  "left.png": Uint8Array;
  "evened.png": Uint8Array;
  "repainted.png": Uint8Array;
  /** option1, if the preview has the full size. Otherwise the next two say how to mend that. */
  "mended.png"?: Uint8Array;
  "certainty.png"?: Uint8Array;
  "mending.json"?: Judgement["mending"];
}

export interface RestoredSource {
  /** A PNG of the rendered size, white where pixels were repaired. */
  damageMap: Uint8Array;
  report: RestorationReport;
  /** Only with a preview. */
  groundwork?: Groundwork;
  /** What came of the guide, if there was one. */
  rebuild?: RebuildFindings | { refusal: RebuildRefusal };
}

async function groundworkOf(
  judgement: Judgement,
  photo: Size,
  backdrop?: Raster,
): Promise<Groundwork> {
  const { plan, chance, certainty, mending, repaired, people } = judgement;
  const repair = isSameSize(repaired, photo)
    ? { "mended.png": await encodePng(repaired) }
    : { "certainty.png": await encodePng(certainty), "mending.json": mending };
  return {
    "plan.json": plan,
    "chance.png": await encodePng(chance),
    "left.png": await encodePng(judgement.left),
    "evened.png": await encodePng(judgement.evened),
    "repainted.png": await encodePng(judgement.repainted),
    ...(people && { "people.png": await encodePng(people) }),
    ...(backdrop && { "backdrop.png": await encodePng(backdrop) }),
    ...repair,
  };
}

async function writeRebuilt(
  canvas: Raster,
  print: Pick<RestoredPrint, "restored" | "framing">,
  {
    judgement,
    photo,
    quality,
    writer,
  }: { judgement: Judgement; photo: Size; quality: Quality; writer: FileWriter },
): Promise<RestoredSource["rebuild"]> {
  const damage = likelyDamage(judgement.damageMap, judgement.chance);
  const faces = facesOn(print.restored, judgement.plan.faces ?? [], photo);
  const rebuild = await fitRebuild({ ...print, damage, faces }, canvas);
  if ("refusal" in rebuild) return rebuild;
  const rebuilding = { changes: rebuild.changes, likeness: 100, strokes: [] };
  await writer.write(["rebuilt"], await renderRebuilt(canvas, rebuilding, quality));
  return rebuild.findings;
}

/** From the upload's bytes to the files of every option. */
export async function restoreSource(
  { source, quality, formats, addsColour, guide, guideFraming }: RestoreRequest,
  { onProgress, onFile }: Listeners,
): Promise<RestoredSource> {
  const scan = await openSource(source);
  const size = { width: scan.width, height: scan.height };
  const writer = new FileWriter(sizeAt(quality, size), formats, onFile);
  const canvas = guide && (await openCanvas(guide));
  let restored: Raster | undefined;
  const { judgement, backdrop, ...findings } = await restoreScan(scan, {
    quality,
    addsColour,
    async onPicture(options, picture) {
      await writer.write(options, picture);
      if (canvas && options.includes("option2"))
        restored = { ...(await shrinkTo(picture, PREVIEW_SIDE)) };
    },
    onProgress: between(onProgress, 0, PIXEL_WORK_SHARE),
  });
  const rebuild =
    canvas &&
    restored &&
    (await writeRebuilt(
      canvas,
      { restored, framing: guideFraming },
      { judgement, photo: size, quality, writer },
    ));
  const [groundwork] = await Promise.all([
    quality === "preview" ? groundworkOf(judgement, size, backdrop) : undefined,
    writer.finish(),
  ]);
  onProgress(1);
  return { ...findings, groundwork, rebuild };
}
