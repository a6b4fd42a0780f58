// Which of the chosen photos show the same print as another, going by what the server saw.
import { isNamedAsEnhanced } from "@/lib/domain/photos/back-names";
import type { Inspection } from "@/lib/domain/replies/photos";
import type { Look } from "./tray";
import { type LiveTray, nameOf, type SelectedPhoto } from "./tray-store";

/** Two scans at one setting differ by less. */
const CLEARLY_LARGER = 1.2;

export interface Copy {
  /** The name of the photo to keep. */
  of: string;
  state: "chosen" | "sent" | "bought";
  /** False for a sheet that holds other photos too. */
  isWhole: boolean;
}

/** The server names uploads, which lapse, so they are turned into the tray's own ids at once. */
export function lookOf({ relations, sharesPage }: Inspection, photos: SelectedPhoto[]): Look {
  const idsOfPage = (upload: { uploadId: string; page: number }): string[] =>
    photos
      .filter(({ uploadId, page = 1 }) => uploadId === upload.uploadId && page === upload.page)
      .map(({ id }) => id);
  return {
    ...relations,
    sharesPage,
    copies: relations.copies.map(({ photo, uploads }) => ({
      photo,
      chosenIds: uploads.flatMap(idsOfPage),
    })),
  };
}

const pixelsOf = ({ findings }: SelectedPhoto): number =>
  findings ? findings.width * findings.height : 0;

/** The larger scan, or else the one that the scanner has not enhanced. */
function isBetter(photo: SelectedPhoto, other: SelectedPhoto): boolean {
  if (pixelsOf(other) > CLEARLY_LARGER * pixelsOf(photo)) return false;
  if (pixelsOf(photo) > CLEARLY_LARGER * pixelsOf(other)) return true;
  return isNamedAsEnhanced(other.file.name) && !isNamedAsEnhanced(photo.file.name);
}

/** By photo id. One of each set of copies is left unmarked, unless the shop has it already. */
export function findCopies({
  photos,
  transfers,
}: Pick<LiveTray, "photos" | "transfers">): Map<string, Copy> {
  // A crop of her own is another picture than the one that was compared.
  const compared = photos.filter(
    ({ backOf, refusal, prepared }) => !backOf && !refusal && (!prepared || prepared.isProposed),
  );
  const byId = new Map(compared.map((photo) => [photo.id, photo]));
  const isOpen = ({ id }: SelectedPhoto): boolean => !transfers[id]?.mayHaveArrived;
  const isSingle = ({ look }: SelectedPhoto): boolean => look?.copies.length === 1;
  const copies = new Map<string, Copy>();

  for (const photo of compared.filter(isOpen)) {
    const found = (photo.look?.copies ?? []).map(({ photo: sent, chosenIds }) => {
      if (sent) return { of: sent.name, state: sent.isPaid ? "bought" : "sent" } as const;
      const kept = chosenIds.flatMap((id) => byId.get(id) ?? []).find(({ id }) => !copies.has(id));
      if (!kept) return undefined;
      if (!(isSingle(photo) && isSingle(kept) && isOpen(kept) && isBetter(photo, kept)))
        return { of: nameOf(kept), state: "chosen" } as const;
      copies.set(kept.id, { of: nameOf(photo), state: "chosen", isWhole: true });
      return undefined;
    });
    const first = found.find(Boolean);
    if (first) copies.set(photo.id, { ...first, isWhole: found.every(Boolean) });
  }
  return copies;
}
