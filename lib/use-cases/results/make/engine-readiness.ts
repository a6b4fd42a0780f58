import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { getDb } from "@/db/client";
import { missingModels } from "@/db/schema";
import { MINUTE } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { getHubSettings, type HubSettings } from "@/lib/env/hub-settings";
import { DINOV2 } from "@/lib/imaging/engine/pretrained/dinov2";
import { hubFilePath, readHubFile } from "@/lib/imaging/engine/pretrained/hub-file";
import { logError, safeMessageOf } from "@/lib/runtime/log";
import { singleton } from "@/lib/runtime/singleton";
import { hasRoomForNewWork } from "@/lib/use-cases/files/disk-room";

const PATIENCE = MINUTE;
const REST_AFTER_FAILURE = MINUTE;
const NO_MODEL =
  "The shop could not download DINOv2, the model that tells damage from picture. Check the connection and try again in a minute, or start the shop with PRETRAINED_MODELS=false for a weaker repair.";

interface Download {
  isChecked: boolean;
  restsUntil: number;
  underWay?: Promise<boolean>;
}

const download = singleton<Download>("model-download", () => ({ isChecked: false, restsUntil: 0 }));

/** In the database, since the dashboard may be served by another process. */
async function noteFailure(error: unknown): Promise<void> {
  logError("A pretrained model could not be downloaded", error, { model: DINOV2.repository });
  if (getSettings().isLocal) return;
  const lastError = safeMessageOf(error);
  const db = await getDb();
  await db
    .insert(missingModels)
    .values({ repository: DINOV2.repository, lastError })
    .onConflictDoUpdate({ target: missingModels.repository, set: { lastError } });
}

async function fetchAndNote(hub: HubSettings): Promise<boolean> {
  try {
    await readHubFile(DINOV2, hub);
  } catch (error) {
    download.restsUntil = Date.now() + REST_AFTER_FAILURE;
    await noteFailure(error);
    return false;
  }
  await (await getDb()).delete(missingModels);
  download.isChecked = true;
  return true;
}

/** Whether the engine has every model that it is meant to use. It downloads what is missing. */
export async function fetchPretrainedModel(): Promise<boolean> {
  const hub = getHubSettings();
  if (!hub) return true;
  if (download.isChecked && existsSync(/* turbopackIgnore: true */ hubFilePath(DINOV2, hub)))
    return true;
  if (Date.now() < download.restsUntil) return false;
  download.underWay ??= fetchAndNote(hub).finally(() => (download.underWay = undefined));
  return download.underWay;
}

/**
 * While this is false, photos keep waiting and the sweep sends them again later. The weaker result
 * that the engine makes without its pretrained model is sold only if the owner has switched that off.
 */
export async function canEngineStart(): Promise<boolean> {
  if (!hasRoomForNewWork()) return false;
  return Promise.race([fetchPretrainedModel(), sleep(PATIENCE, false, { ref: false })]);
}

/** In local mode the owner is at the screen, and would wait for ever without knowing why. */
export function reasonNotToWait(): string | undefined {
  const hasFailed = Date.now() < download.restsUntil;
  return getSettings().isLocal && hasFailed ? NO_MODEL : undefined;
}
