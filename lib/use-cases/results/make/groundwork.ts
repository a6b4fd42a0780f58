// The engine's own work on a photo, from which every later rendering starts.
import type { BackdropFiles } from "@/lib/imaging/engine/backdrop/backdrop-evener";
import type { Plan, Quality } from "@/lib/imaging/engine/develop";
import type { Face } from "@/lib/imaging/engine/faces/face";
import type { Remains } from "@/lib/imaging/engine/judge/remains";
import { readMask, readPlane } from "@/lib/imaging/pixels/own-files";
import type { Box } from "@/lib/imaging/pixels/tiles";
import type { Makings, Patches, StoredRepair } from "@/lib/imaging/render/recipe";
import type { Groundwork } from "@/lib/imaging/render/restore-source";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { getStorage, readIfStored, readStored } from "@/lib/providers/storage";
import {
  damageMapKey,
  type GroundworkFile,
  groundworkKey,
  resultKey,
  type ResultVersion,
} from "@/lib/use-cases/files/storage-keys";

function put(base: ResultVersion, name: GroundworkFile, content: object): Promise<void> {
  const bytes = content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content));
  return getStorage().put(groundworkKey(base, name), bytes);
}

async function readJson<Value>(
  base: ResultVersion,
  name: GroundworkFile,
): Promise<Value | undefined> {
  const file = await readIfStored(groundworkKey(base, name));
  return file ? JSON.parse(Buffer.from(file).toString()) : undefined;
}

export async function storeGroundwork(base: ResultVersion, groundwork: Groundwork): Promise<void> {
  await Promise.all(
    Object.entries(groundwork).map(([name, content]) => put(base, name as GroundworkFile, content)),
  );
}

/** The map goes first, since whoever finds the patches counts on a map of their size. */
export async function storePatches(base: ResultVersion, made: Patches): Promise<void> {
  await getStorage().put(damageMapKey(base), made.damageMap);
  await put(base, "repairs.png", made.patches);
}

export async function readRepair(base: ResultVersion, quality: Quality): Promise<StoredRepair> {
  const readMap = (): Promise<Uint8Array> => readStored(damageMapKey(base));
  const mended = await readIfStored(groundworkKey(base, "mended.png"));
  if (mended) return { whole: mended, damageMap: await readMap() };
  if (quality === "full") {
    const patches = await readIfStored(groundworkKey(base, "repairs.png"));
    if (patches) return { patches, damageMap: await readMap() };
    const certainty = await readIfStored(groundworkKey(base, "certainty.png"));
    if (certainty) return { certainty, mending: (await readJson(base, "mending.json"))! };
  }
  // A preview starts from the web copy. A result of format 1 has no groundwork, and always has its full sizes.
  const whole = await readStored(
    resultKey(base, "option1", quality === "full" ? "full.png" : "web.jpg"),
  );
  return { whole, damageMap: await readMap() };
}

/** The engine's plan. If it has none for the polarity that she wants, one is made once and kept. */
export async function readPlan(
  base: ResultVersion,
  makings: Makings,
  wanted: boolean | null,
): Promise<Plan> {
  const plan = await readJson<Plan>(base, "plan.json");
  const wasNegative = Boolean(plan?.treatment.invert);
  const isNegative = wanted ?? wasNegative;
  if (plan && isNegative === wasNegative) return plan;

  const name = isNegative ? "negative-plan.json" : "positive-plan.json";
  const kept = await readJson<Plan>(base, name);
  if (kept) return kept;
  const made = await inThread(makings.quality === "full" ? "job" : "quick", "planAgain", {
    makings,
    isNegative,
    plan,
    palette: await readJson(base, "flipped-palette.json"),
  });
  await put(base, name, made);
  return made;
}

/** A photo that is restored again keeps its edits, but may no longer have a backdrop to even. */
export async function readBackdropFiles(base: ResultVersion): Promise<BackdropFiles | undefined> {
  const backdrop = await readIfStored(groundworkKey(base, "backdrop.png"));
  if (!backdrop) return undefined;
  return { backdrop, people: await readStored(groundworkKey(base, "people.png")) };
}

/** Its faces are in the pixels of the full size. */
export async function readRemains(
  base: ResultVersion,
): Promise<(Omit<Remains, "damageMap"> & { print?: Box }) | undefined> {
  const [left, evened, repainted, people] = await Promise.all(
    (["left.png", "evened.png", "repainted.png", "people.png"] as const).map((name) =>
      readIfStored(groundworkKey(base, name)),
    ),
  );
  const plan = await readJson<Plan>(base, "plan.json");
  if (!left || !evened || !repainted || !plan) return undefined;
  return {
    left: await readPlane(left),
    evened: await readPlane(evened),
    repainted: await readMask(repainted),
    people: people ? await readPlane(people) : null,
    faces: plan.faces ?? [],
    print: plan.treatment.print,
  };
}

/** In the pixels of the full size. Earlier releases stored none. */
export async function readFaces(base: ResultVersion): Promise<Face[]> {
  return (await readJson<Plan>(base, "plan.json"))?.faces ?? [];
}

/** Without the detector's chances, as in format 1, the damage map stands in. */
export async function readChances(base: ResultVersion): Promise<Uint8Array> {
  return (await readIfStored(groundworkKey(base, "chance.png"))) ?? readStored(damageMapKey(base));
}
