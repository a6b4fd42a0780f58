// The backs of photos, which are told as the shop's uploader tells them, and are not restored.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { frontOf, pairSides, type Side } from "@/lib/domain/photos/back-names";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { startEngine } from "./start-engine";

async function looksLikeBack(scan: Scan): Promise<boolean> {
  return (await inThread("job", "inspectScan", scan)).sorting.looksLikeBack;
}

async function fileLooksLikeBack(file: string): Promise<boolean> {
  try {
    const [, scan] = await Promise.all([startEngine(), readFile(file).then(decodeArrival)]);
    // Its other pages may be photos.
    return scan.pageCount === 1 && (await looksLikeBack(scan));
  } catch {
    // It is tried as a photo, and the cause is told then.
    return false;
  }
}

/** Each back's front. The names are whole paths, so both lie in one folder. */
export async function findBacks(files: string[]): Promise<Map<string, string>> {
  const sides: Side[] = files.map((name) => ({ name }));
  for (const side of sides)
    if (frontOf(side, sides)) side.looksLikeBack = await fileLooksLikeBack(side.name);
  return new Map(
    [...pairSides(sides)].map(([back, front]) => [back.name, path.basename(front.name)]),
  );
}

/** Give it each page of a file in turn. It tells whether that is the back of the page before. */
export function backPageFinder(): (scan: Scan) => Promise<boolean> {
  const pages: Side[] = [];
  return async (scan) => {
    if (scan.pageCount === 1) return false;
    const page = {
      name: "",
      page: pages.length + 1,
      sharesPage: scan.sharesPage,
      looksLikeBack: await looksLikeBack(scan),
    };
    pages.push(page);
    return pairSides(pages).has(page);
  };
}
