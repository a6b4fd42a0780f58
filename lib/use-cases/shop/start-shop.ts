import { getSettings } from "@/lib/env";
import { safeMessageOf, surviveClosedLog } from "@/lib/runtime/log";
import { ensureFirstAdmin } from "../users/first-admin";

/** Checks the settings and migrates the database. A shop that cannot do so must not half run. */
export async function startShop(): Promise<void> {
  surviveClosedLog();
  try {
    getSettings();
    const setupLink = await ensureFirstAdmin();
    if (setupLink) console.log(`Create the first admin with this one-time link:\n  ${setupLink}`);
  } catch (error) {
    console.error(`The shop cannot start. ${safeMessageOf(error)}`);
    process.exit(1);
  }
}
