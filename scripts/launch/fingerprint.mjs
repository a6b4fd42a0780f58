import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

/**
 * @param {string} source
 * @returns {string[]}
 */
function filesIn(source) {
  if (!existsSync(source) || source.endsWith(".test.ts")) return [];
  if (!statSync(source).isDirectory()) return [source];
  return readdirSync(source)
    .sort()
    .flatMap((name) => filesIn(path.join(source, name)));
}

/**
 * By content, since a checkout or a copy changes dates without changing anything else.
 * @param {string[]} sources Files and folders.
 */
export function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}
