// A guest who has chosen more than she may try picks some. The rest wait in the tray for her account.
import {
  changeTray,
  currentTray,
  type SelectedPhoto,
  thumbnailsOf,
} from "@/lib/client/upload/tray-store";
import { keepFile, type Prepared } from "@/lib/client/upload/tray";

/** One photo to be: a whole file or page, or one of the photos on it. */
export interface Piece {
  key: string;
  photo: SelectedPhoto;
  index: number;
  thumbnail: string;
}

export function piecesOf(photo: SelectedPhoto): Piece[] {
  if (photo.backOf) return [];
  return thumbnailsOf(photo).map((thumbnail, index) => ({
    key: `${photo.id} ${index}`,
    photo,
    index,
    thumbnail,
  }));
}

function partOf({ edits, cuts, joins, previews }: Prepared, pieces: Piece[]): Prepared {
  const photos = pieces.map(({ index }) => cuts[index]);
  return {
    edits: { ...edits, photos },
    cuts: photos,
    joins,
    previews: pieces.map(({ index }) => previews[index]),
  };
}

function divide(photo: SelectedPhoto, pickedKeys: string[]): SelectedPhoto[] {
  const picked = piecesOf(photo).filter(({ key }) => pickedKeys.includes(key));
  const others = piecesOf(photo).filter(({ key }) => !pickedKeys.includes(key));
  if (!photo.prepared || picked.length === 0 || others.length === 0)
    return [{ ...photo, isHeldBack: picked.length === 0 }];

  // It needs an upload of its own, since naming the same one again would give the first photos back.
  const rest = {
    ...photo,
    id: crypto.randomUUID(),
    preview: URL.createObjectURL(photo.file),
    prepared: partOf(photo.prepared, others),
    uploadId: undefined,
    isHeldBack: true,
  };
  void keepFile(rest.id, rest.file);
  return [{ ...photo, prepared: partOf(photo.prepared, picked) }, rest];
}

export function holdBackUnpicked(offered: SelectedPhoto[], pickedKeys: string[]): void {
  const ids = offered.map(({ id }) => id);
  changeTray({
    photos: currentTray().photos.flatMap((photo) =>
      ids.includes(photo.id) ? divide(photo, pickedKeys) : photo,
    ),
  });
}
