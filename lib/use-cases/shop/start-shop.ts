import { getSettings } from "@/lib/env";
import { checkModelRuntime } from "@/lib/imaging/model-runtime";
import { logError, safeMessageOf, surviveClosedLog } from "@/lib/runtime/log";
import { stopInOrder } from "@/lib/runtime/stopping";
import { fetchPretrainedModel } from "@/lib/use-cases/results/make/engine-readiness";
import { ensureFirstAdmin } from "../account/first-admin";

/** Checks the settings and migrates the database. A shop that cannot do so must not half run. */
export async function startShop(): Promise<void> {
  surviveClosedLog();
  stopInOrder();
  try {
    // On Vercel only the functions that run the engine are given its runtime.
    if (!getSettings().isOnVercel) await checkModelRuntime();
    const setupLink = await ensureFirstAdmin();
    if (setupLink) console.log(`Create the first admin with this one-time link:\n  ${setupLink}`);
  } catch (error) {
    console.error(`The shop cannot start. ${safeMessageOf(error)}`);
    process.exit(1);
  }
  // In the background, ahead of the first photo. Most of Vercel's instances never see one.
  if (!getSettings().isOnVercel)
    fetchPretrainedModel().catch((error: unknown) =>
      logError("A model could not be fetched", error),
    );
}
