import type { RestorationReport } from "@/lib/domain/results/report";
import { isSameSize, type Size } from "@/lib/domain/size";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import type { Plan, Quality } from "@/lib/imaging/engine/develop";
import type { Judgement } from "@/lib/imaging/engine/judge-scan";
import { between } from "@/lib/imaging/engine/progress";
import { restoreScan } from "@/lib/imaging/engine/restore-scan";
import { describeGuideOutcome } from "@/lib/imaging/guide/follow-guide";
import { encodePng, type Raster } from "@/lib/imaging/pixels/raster";
import { openSource, type PhotoSource } from "@/lib/imaging/source";
import { FileWriter, type OutputFormat } from "./file-writer";
import { sizeAt } from "./recipe";
import type { Listeners } from "./render";

const PIXEL_WORK_SHARE = 0.95;

export interface RestoreRequest {
  source: PhotoSource;
  quality: Quality;
  formats: readonly OutputFormat[];
  addsColour?: boolean;
  /** The file of a generated restoration of the same photo. */
  guide?: Uint8Array;
}

/** The engine's own work on a photo, by file name. With the source, it gives every option again. */
export interface Groundwork {
  "plan.json": Plan;
  /** The detector's chances, which only a guide needs. */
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
  /** What came of the guide, in words. */
  guideNotes: string[];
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

/** From the upload's bytes to the files of every option. */
export async function restoreSource(
  { source, quality, formats, addsColour, guide }: RestoreRequest,
  { onProgress, onFile }: Listeners,
): Promise<RestoredSource> {
  const scan = await openSource(source);
  const size = { width: scan.width, height: scan.height };
  const writer = new FileWriter(sizeAt(quality, size), formats, onFile);
  const { judgement, guided, backdrop, ...findings } = await restoreScan(scan, {
    quality,
    addsColour,
    guide: guide && (await decodeArrival(guide)).picture,
    onPicture: writer.write,
    onProgress: between(onProgress, 0, PIXEL_WORK_SHARE),
  });
  const [groundwork] = await Promise.all([
    quality === "preview" ? groundworkOf(judgement, size, backdrop) : undefined,
    writer.finish(),
  ]);
  onProgress(1);
  return { ...findings, groundwork, guideNotes: guided ? describeGuideOutcome(guided) : [] };
}
