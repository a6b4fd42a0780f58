import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * Asks Chrome to compile each script in the background while it downloads. Otherwise it compiles
 * React and Next function by function as they start, in one task that freezes a slow phone.
 * @param {{ distDir: string }} build
 */
export async function addCompileHints({ distDir }) {
  const folder = path.join(distDir, "static");
  const names = await readdir(folder, { recursive: true });
  for (const name of names.filter((name) => name.endsWith(".js"))) {
    const file = path.join(folder, name);
    const script = await readFile(file, "utf8");
    if (!script.startsWith(HINT)) await writeFile(file, HINT + script);
  }
}
