import { getDb } from "@/db/client";
import type { PhotoRow, VersionRow } from "@/db/schema";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import type { Plan } from "@/lib/imaging/engine/develop";
import type { Groundwork, Recipe } from "@/lib/imaging/render/recipe";
import { readIfStored, readStored } from "@/lib/providers/storage";
import {
  damageMapKey,
  groundworkKey,
  hostedKey,
  originalKey,
  resultKey,
  type ResultVersion,
} from "@/lib/use-cases/files/storage-keys";
import { readSource } from "@/lib/use-cases/photos/read-source";
import { enlargementOf } from "@/lib/use-cases/results/serve/result-files";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { hostedCallsOf, resultOf } from "@/lib/use-cases/results/records/find-hosted-calls";
import { findTouchUp } from "./find-touch-up";

type Quality = "draft" | "full";

async function readJsonIfStored<Value>(key: string): Promise<Value | undefined> {
  const file = await readIfStored(key);
  return file ? JSON.parse(Buffer.from(file).toString()) : undefined;
}

async function readGroundwork(base: ResultVersion, quality: Quality): Promise<Groundwork> {
  const plan = await readJsonIfStored<Plan>(groundworkKey(base, "plan.json"));
  // A result of format 1 has no plan, and its repairs are in its whole lossless picture.
  const lossless = plan
    ? groundworkKey(base, "repairs.png")
    : resultKey(base, "option1", "full.png");
  return {
    repairs: await readStored(
      quality === "full" ? lossless : resultKey(base, "option1", "web.jpg"),
    ),
    damageMap: await readStored(damageMapKey(base)),
    chance: (await readIfStored(groundworkKey(base, "chance.png"))) ?? undefined,
    plan,
    flippedPalette:
      plan?.palette && (await readJsonIfStored(groundworkKey(base, "flipped-palette.json"))),
  };
}

/** Gathers what a version is made from: the web copies for a draft, else the lossless files. */
export async function readRecipe(
  photo: PhotoRow,
  made: Pick<VersionRow, "version" | "baseVersion" | "edits" | "hostedCallIds">,
  quality: Quality,
): Promise<Recipe> {
  const { id, width, height } = photo;
  const enlarged = (side: number): number => Math.round(side * enlargementOf(photo, "option3"));

  const calls = (await hostedCallsOf(await getDb(), id)).filter((call) =>
    made.hostedCallIds.includes(call.id),
  );
  const [rebuild, colourise] = [resultOf(calls, "rebuild"), resultOf(calls, "colourise")];
  const readHosted = (callId: string, file: "fitted.png" | "area.png"): Promise<Uint8Array> =>
    readStored(hostedKey({ id: callId, restorationId: id }, file));
  return {
    ...(await readGroundwork({ id, version: made.baseVersion ?? made.version }, quality)),
    source:
      quality === "full"
        ? await readSource(photo)
        : { file: await readStored(originalKey(id, "web.jpg")) },
    photo: { width, height },
    enhancedSize: { width: enlarged(width), height: enlarged(height) },
    ...NO_EDITS,
    ...made.edits,
    rebuilt: rebuild && {
      picture: await readHosted(rebuild.id, "fitted.png"),
      area: await readHosted(rebuild.id, "area.png"),
      strokes: rebuild.strokes,
    },
    colours: colourise && (await readHosted(colourise.id, "fitted.png")),
  };
}

/** With the customer's latest edits, and without a hosted model's colours. */
export async function readLatestDraft(photo: PhotoRow): Promise<Recipe> {
  const db = await getDb();
  const version = (await findTouchUp(db, photo.id)) ?? (await findVersion(db, photo))!;
  return { ...(await readRecipe(photo, version, "draft")), colours: undefined };
}
