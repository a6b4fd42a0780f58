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
