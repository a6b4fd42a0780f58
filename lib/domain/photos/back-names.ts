// Which scan is the back of which, as far as names and page numbers tell.
import { fileStem } from "./file-names";

/** FastFoto saves `x.jpg`, the enhanced `x_a.jpg` and the back `x_b.jpg`. People spell it out. */
const BACK_ENDING = /(?:[_-]b|[ _-](?:back|verso|reverse|rear))$/;
const FRONT_ENDING = /(?:[_-][af]|[ _-](?:front|recto))$/;

const stemOf = (name: string): string => fileStem(name).normalize().toLowerCase();

export function isNamedAsBack(name: string): boolean {
  return BACK_ENDING.test(stemOf(name));
}

export function isNamedAsEnhanced(name: string): boolean {
  return stemOf(name).endsWith("_a");
}

/** One file, or one page of a file. */
export interface Side {
  name: string;
  /** From 1, in a file with several. */
  page?: number;
  /** With other photos, so that the next page is the back of no one of them. */
  sharesPage?: boolean;
  /** Undefined until it has been looked at. */
  looksLikeBack?: boolean;
}

/** Of several that would do, the last one before it, or else the first one after it. */
function nearest<Item>(item: Item, candidates: Item[], all: Item[]): Item | undefined {
  const place = all.indexOf(item);
  return candidates.findLast((other) => all.indexOf(other) < place) ?? candidates.at(0);
}

function isPageBefore(front: Side, back: Side): boolean {
  const isNext = front.name === back.name && front.page === (back.page ?? 0) - 1;
  return isNext && !front.sharesPage && !back.sharesPage && !front.looksLikeBack;
}

/** The front that it would be the back of, if it looked like one. Any in `taken` has its back. */
export function frontOf<Item extends Side>(
  back: Item,
  all: Item[],
  taken: ReadonlySet<Item> = new Set(),
): Item | undefined {
  const isNamed = isNamedAsBack(back.name);
  if (!isNamed && !back.page) return undefined;
  const free = all.filter((other) => other !== back && !taken.has(other));
  const wanted = stemOf(back.name).replace(BACK_ENDING, "");
  const onSamePage = (isNamed ? free : []).filter(
    ({ name, page = 1 }) => page === (back.page ?? 1) && stemOf(name).startsWith(wanted),
  );
  return [
    onSamePage.filter(({ name }) => stemOf(name) === wanted),
    onSamePage.filter(({ name }) => stemOf(name).replace(FRONT_ENDING, "") === wanted),
    free.filter((front) => isPageBefore(front, back)),
  ]
    .map((candidates) => nearest(back, candidates, all))
    .find(Boolean);
}

/** Each back's front. No side is in two pairs, and whatever is in none is a photo. */
export function pairSides<Item extends Side>(all: Item[]): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  const taken = new Set<Item>();
  for (const back of all) {
    const front = back.looksLikeBack && !taken.has(back) && frontOf(back, all, taken);
    if (!front) continue;
    pairs.set(back, front);
    taken.add(back).add(front);
  }
  return pairs;
}
