import { readFile } from "node:fs/promises";
import { changesNothing, cutsOf, suggestEdits } from "@/lib/domain/prepare/edits";
import { joinsIn } from "@/lib/domain/prepare/joins";
import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import { decodeArrival } from "@/lib/imaging/decode/decode-arrival";
import type { Raster } from "@/lib/imaging/pixels/raster";
import type { PhotoSource } from "@/lib/imaging/source";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { backPageFinder } from "./backs";
import { startEngine } from "./start-engine";

export interface Piece {
  source: PhotoSource;
  details: ScanDetails;
  name: string;
  /** For the progress line: "" or " (photo 2 of 4)". */
  note: string;
  pagesLeftOut: number;
}

interface Choices {
  split: boolean;
  auto: boolean;
  /** Every name in use. It gains those of the pieces. */
  names: string[];
  /** Told of each page, from 1, that is left out as the back of the page before. */
  onBackPage(page: number): void;
}

/** "name-1", "name-2"..., or "name (2)-1" if another file's results would be overwritten. */
function claimNames(name: string, count: number, names: string[]): string[] {
  const taken = new Set(names.map((other) => other.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const stem = copy === 1 ? name : `${name} (${copy})`;
    const wanted = Array.from({ length: count }, (_, index) => `${stem}-${index + 1}`);
    if (wanted.some((other) => taken.has(other.toLowerCase()))) continue;
    names.push(...wanted);
    return wanted;
  }
}

/** Without a cut, it is the whole picture. */
type Part = Pick<PhotoSource, "cut" | "joins">;

/** Only `--auto` crops or turns a single print that is in one piece. */
async function proposedParts(picture: Raster, { auto }: Choices): Promise<Part[]> {
  const proposal = await inThread("job", "proposeCuts", picture, { handsOver: picture.data });
  if (!auto && proposal.photos.length === 0 && !proposal.joins) return [{}];
  const cuts = cutsOf(suggestEdits({ ...picture, ...proposal }), picture);
  return changesNothing(cuts)
    ? [{}]
    : cuts.map((cut) => ({ cut, joins: joinsIn(cut, proposal.joins) }));
}

/** The photos to restore from one file: unasked, the whole of its first page. */
export async function piecesOf(path: string, name: string, choices: Choices): Promise<Piece[]> {
  const file = await readFile(path);
  const isAsked = choices.split || choices.auto;
  const found = [];
  const isBackPage = backPageFinder();
  for (let page = 0, pageCount = 1; page < pageCount; page++) {
    // The engine and the decoder each take a while to start, so they do it side by side.
    const [, scan] = await Promise.all([startEngine(), decodeArrival(file, page)]);
    const { picture, details, pageCount: inFile } = scan;
    if (isAsked && (await isBackPage(scan))) {
      choices.onBackPage(page + 1);
      continue;
    }
    if (isAsked) pageCount = inFile;
    for (const part of isAsked ? await proposedParts(picture, choices) : [{}])
      found.push({ source: { file, page, ...part }, details, pagesLeftOut: inFile - pageCount });
  }
  if (found.length === 1) return [{ ...found[0], name, note: "" }];
  const names = claimNames(name, found.length, choices.names);
  return found.map((piece, at) => ({
    ...piece,
    name: names[at],
    note: ` (photo ${at + 1} of ${found.length})`,
  }));
}
