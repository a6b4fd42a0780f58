import nextEnv from "@next/env";
import { getHubSettings } from "@/lib/env/hub-settings";
import { DINOV2 } from "@/lib/imaging/engine/pretrained/dinov2";
import { readHubFile } from "@/lib/imaging/engine/pretrained/hub-file";
import { safeMessageOf } from "@/lib/runtime/log";

/** Settles before the first photo whether DINOv2 is used, so that a whole run is treated alike. */
export async function fetchPretrained(): Promise<Buffer | undefined> {
  nextEnv.loadEnvConfig(process.cwd());
  try {
    const hub = getHubSettings();
    if (!hub) return;
    return await readHubFile(DINOV2, hub, () =>
      console.error(`Downloading ${DINOV2.repository} into ${hub.folder}. This happens once.`),
    );
  } catch (error) {
    console.error(
      `Going on without ${DINOV2.repository}, so more details may be taken for damage. ` +
        safeMessageOf(error),
    );
    process.env.PRETRAINED_MODELS = "false";
  }
}
