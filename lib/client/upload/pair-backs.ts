// A back stays in the tray as a file of its own, marked with its front. So it is kept, sent ahead
// and brought back like any other, and is a photo again as soon as it has no front.
import { frontOf, isNamedAsBack, pairSides, type Side } from "@/lib/domain/photos/back-names";
import type { NotedPhoto, Tray } from "./tray";

type Chosen = NotedPhoto & { file: File };
type Marks = Pick<NotedPhoto, "backOf" | "mayBeBackOf" | "isHeldBack">;
type Pairing<Photo> = { photos: Photo[]; transfers: Tray["transfers"] };

interface TraySide extends Side {
  id: string;
  /** Whether to offer her to make it a back, if it is none. */
  isOffered: boolean;
}

function sideOf(photo: Chosen, transfers: Tray["transfers"]): TraySide {
  const { id, file, page, look, isBack } = photo;
  const isOpen = Boolean(photo.backOf) || !transfers[id]?.mayHaveArrived;
  return {
    id,
    name: file.name,
    page,
    sharesPage: look?.sharesPage,
    looksLikeBack: isOpen && (isBack ?? look?.looksLikeBack),
    isOffered: isOpen && (isBack === false || isNamedAsBack(file.name)),
  };
}

/** Front ids by back id. */
function findFronts(sides: TraySide[]): Record<"paired" | "offered", Map<string, string>> {
  const pairs = pairSides(sides);
  const taken = new Set([...pairs].flat());
  const offers = sides
    .filter((side) => side.isOffered && !taken.has(side))
    .flatMap((side) => {
      const front = frontOf(side, sides, taken);
      return front ? [[side.id, front.id] as const] : [];
    });
  return {
    paired: new Map([...pairs].map(([back, front]) => [back.id, front.id])),
    offered: new Map(offers),
  };
}

/** The tray changes far more often than its names and looks do. */
let last = { key: "[]", fronts: findFronts([]) };

function frontsOf(sides: TraySide[]): typeof last.fronts {
  const key = JSON.stringify(sides);
  if (key !== last.key) last = { key, fronts: findFronts(sides) };
  return last.fronts;
}

function withMarks<Photo extends Chosen>(photo: Photo, marks: Marks): Photo {
  const { backOf, mayBeBackOf, isHeldBack } = photo;
  const isSame =
    JSON.stringify([backOf, mayBeBackOf, isHeldBack]) ===
    JSON.stringify([marks.backOf, marks.mayBeBackOf, marks.isHeldBack]);
  return isSame ? photo : { ...photo, ...marks };
}

export function withBacksPaired<Photo extends Chosen>(tray: Pairing<Photo>): Pairing<Photo> {
  const byId = new Map(tray.photos.map((photo) => [photo.id, photo]));
  const isOrphan = ({ backOf }: Photo) => backOf?.frontId && !byId.has(backOf.frontId);
  // What was sent of it went with its front.
  const transfers = { ...tray.transfers };
  for (const { id } of tray.photos.filter(isOrphan)) delete transfers[id];

  const sent = tray.photos.filter(({ id, backOf }) => backOf && transfers[id]?.restorationIds);
  const settledIds = new Set(sent.flatMap(({ id, backOf }) => [id, backOf?.frontId]));
  const open = tray.photos.filter(
    ({ id, refusal }) => !settledIds.has(id) && !refusal && !transfers[id]?.isRefused,
  );
  const { paired, offered } = frontsOf(open.map((photo) => sideOf(photo, transfers)));
  const frontIds = new Set(paired.values());

  function marksOf({ id, look, isBack, isHeldBack }: Photo): Marks {
    const front = byId.get(paired.get(id) ?? "");
    if (front) {
      const backOf = { name: front.file.name, frontId: front.id };
      return { backOf, mayBeBackOf: undefined, isHeldBack: front.isHeldBack };
    }
    const isOpen = !frontIds.has(id) && !transfers[id]?.mayHaveArrived;
    const sentFront = (isOpen && look?.sentFront) || undefined;
    if (sentFront && isBack !== false) {
      const backOf = { name: sentFront.name, restorationIds: sentFront.ids };
      return { backOf, mayBeBackOf: undefined, isHeldBack: undefined };
    }
    const mayBeBackOf = byId.get(offered.get(id) ?? "")?.file.name ?? sentFront?.name;
    return { backOf: undefined, mayBeBackOf, isHeldBack };
  }

  const photos = tray.photos.map((photo) =>
    settledIds.has(photo.id) ? photo : withMarks(photo, marksOf(photo)),
  );
  return { photos, transfers };
}

/** It is shown with its front, and not by itself. */
export function isBehindFront({ backOf }: NotedPhoto): boolean {
  return Boolean(backOf?.frontId);
}

/** Its name says so, and no look has yet. It is not counted meanwhile, or a box would seem full. */
export function isPresumedBack({ mayBeBackOf, look, isTakenAsIs }: NotedPhoto): boolean {
  return Boolean(mayBeBackOf) && !look && !isTakenAsIs;
}

export function backOfPhoto<Photo extends NotedPhoto>(id: string, photos: Photo[]) {
  return photos.find(({ backOf }) => backOf?.frontId === id);
}

/** By its name and its look it is a back, and its front has not been chosen. */
export function lacksFront({ file, look, backOf, isBack }: Chosen): boolean {
  return !backOf && isBack !== false && Boolean(look?.looksLikeBack) && isNamedAsBack(file.name);
}
