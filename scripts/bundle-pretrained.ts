// Part of a build for Vercel, whose instances would each have to download DINOv2 for themselves.
import { rm } from "node:fs/promises";
import { BUNDLED_FOLDER, getHubSettings } from "@/lib/env/hub-settings";
import { DINOV2 } from "@/lib/imaging/engine/pretrained/dinov2";
import { readHubFile } from "@/lib/imaging/engine/pretrained/hub-file";
import { safeMessageOf } from "@/lib/runtime/log";

const hub = getHubSettings();
try {
  if (hub) await readHubFile(DINOV2, { ...hub, folder: BUNDLED_FOLDER });
} catch (error) {
  // The deployed folder cannot be written to, so an empty one must not be found there.
  await rm(BUNDLED_FOLDER, { recursive: true, force: true });
  console.error(`Each instance will download ${DINOV2.repository}. ${safeMessageOf(error)}`);
}
