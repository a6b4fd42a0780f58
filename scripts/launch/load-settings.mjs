import nextEnv from "@next/env";
import { tsImport } from "tsx/esm/api";

/**
 * Reads `.env` as Next would, and stops with every problem named before any time goes on a build.
 * @param {boolean} isDevelopment
 * @returns {Promise<import("../../lib/env").Settings>}
 */
export async function loadSettings(isDevelopment) {
  nextEnv.loadEnvConfig(process.cwd(), isDevelopment);
  const { parseSettings } = await tsImport("../../lib/env/parse-settings.ts", import.meta.url);
  try {
    return parseSettings(process.env);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

/** The server checks this too, but only after the build. */
export async function checkPlatform() {
  const { checkModelRuntime } = await tsImport(
    "../../lib/imaging/model-runtime.ts",
    import.meta.url,
  );
  try {
    await checkModelRuntime();
  } catch (error) {
    const { safeMessageOf } = await tsImport("../../lib/runtime/log.ts", import.meta.url);
    console.error(`The shop cannot start. ${safeMessageOf(error)}`);
    process.exit(1);
  }
}
