import type { RestorationReport } from "@/lib/domain/results/report";
import { markedShare } from "@/lib/imaging/pixels/masks";
import { copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { type Box, inShares } from "@/lib/imaging/pixels/tiles";
import { type ColourPlan, planColour } from "./colour/plan-colour";
import { correctionOf } from "./colour/treatment";
import { paletteFor } from "./colourise/palette-for";
import type { Plan } from "./develop";
import { facesOn, scaledFace } from "./faces/face";
import { boxesOfSitters } from "./faces/find-faces";
import { removalsOf } from "./judge/removals";
import { findRedEyes } from "./faces/red-eyes";
import { planFinish } from "./finish/plan-finish";
import { type Findings, verdictOn } from "./judge/verdict";
import { locatePrints, type PrintPlace } from "./layout/isolate-print";
import { negativeChanceOf } from "./layout/negative-chance";
import { planeOnScan } from "./layout/plane-on-scan";
import type { Layout } from "./layout/read-layout";
import { type Mending, putBack } from "./mend-scan";
import { findPeople } from "./people/find-people";
import { between, type OnProgress } from "./progress";
import { type Repair, repairDamage } from "./repair-damage";
import { studyScan } from "./study-scan";

/** All that the engine decides about a scan. Its pictures are no larger than a preview. */
export interface Judgement extends Omit<Repair, "faces"> {
  report: Repair["report"] &
    Pick<ColourPlan, "colour" | "contrast"> &
    Pick<RestorationReport, "evenedWear" | "redEyes" | "faces" | "removals" | "negativeChance"> &
    Findings;
  mending: Mending;
  plan: Plan;
  evened: Raster;
  /** Null without DINOv2. */
  people: Raster | null;
  /** Of the prints alone. */
  regions: Layout["regions"];
}

function outlineOnScan(outline: number[][], { left, top, width, height }: Box): number[][] {
  return outline.map(([x, y]) => [left + x * width, top + y * height]);
}

/** Moves what was found on the prints alone to where they lie on a copy of the scan. */
async function onScan(repair: Repair, scan: Raster, place: PrintPlace): Promise<Repair> {
  const { box } = place;
  const layers = await putBack(copyRaster(scan), place, repair);
  const [chance, left, repainted] = await Promise.all(
    [repair.chance, repair.left, repair.repainted].map((plane) => planeOnScan(plane, scan, place)),
  );
  const report = {
    ...repair.report,
    repair: { ...repair.report.repair, share: markedShare(layers.damageMap) },
    suggestions: repair.report.suggestions.map((each) => ({
      ...each,
      outline: outlineOnScan(each.outline, inShares(box, scan)),
    })),
  };
  const faces = repair.faces.map((face) => scaledFace(face, box.width / repair.chance.width, box));
  return { ...repair, ...layers, chance, left, repainted, faces, report };
}

/** `reduced` is the scan at a preview's size. It blocks, so it belongs in a worker. */
export async function judgeScan(
  scan: Raster,
  reduced: Raster,
  { addsColour = false, onProgress }: { addsColour?: boolean; onProgress: OnProgress },
): Promise<Judgement> {
  const subject = await studyScan(scan, reduced);
  const { print, outlines, screen, look, layout } = subject;
  onProgress(0.35);
  const negativeChance = await negativeChanceOf(look.small, layout.negative);
  const negative = negativeChance > 0.5;
  const people = await findPeople(look, layout);
  const inside = await repairDamage(print, {
    look,
    people,
    isNegative: negative,
    onProgress: between(onProgress, 0.35, 0.9),
  });
  const place = locatePrints(reduced, outlines);
  const { finish, finished, evened, evenedWear } = await planFinish(inside.repaired, subject, {
    evidence: inside.evidence,
    outside: place?.outside,
  });
  const { treatment, ...tones } = await planColour(finished, negative, layout.regions);
  const isMonochrome = tones.colour.condition === "monochrome";
  const isColoured = addsColour && isMonochrome;
  const { faces, report, ...pictures } = place ? await onScan(inside, reduced, place) : inside;
  const found = {
    ...pictures,
    evened: await planeOnScan(evened, reduced, place),
    people: people && (await planeOnScan(people, reduced, place)),
  };
  const removals = removalsOf({ ...found, scan: reduced });
  const placed = { ...treatment, print: place && inShares(place.box, reduced) };
  const redEyes = isMonochrome ? [] : findRedEyes(found.repaired, faces, correctionOf(placed));
  return {
    ...found,
    regions: layout.regions,
    report: {
      ...report,
      ...tones,
      ...verdictOn({ ...inside, evened: await resize(evened, inside.left, "linear"), people }),
      negativeChance,
      evenedWear,
      redEyes: redEyes.length,
      removals,
      faces: boxesOfSitters(faces, reduced),
    },
    mending: { outlines, faces: inside.faces },
    plan: {
      screen,
      finish,
      faces: facesOn(scan, faces, reduced),
      palette: isColoured ? await paletteFor(inside.repaired, treatment, look) : undefined,
      treatment: placed,
      redEyes,
    },
  };
}
