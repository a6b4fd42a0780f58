import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { frontOf } from "@/lib/domain/photos/back-names";
import { MAX_BATCH_PHOTOS, refusalMessage } from "@/lib/domain/photos/uploads";
import { api, NETWORK_ERROR } from "@/lib/client/api/api";
import { checkFile, type FileCheck } from "@/lib/client/upload/check-file";
import {
  changeTray,
  currentTray,
  FEW_PHOTOS,
  forgetPhotos,
  type LiveTray,
  type SelectedPhoto,
} from "@/lib/client/upload/tray-store";
import { refreshPhotos } from "@/lib/client/photos/photo-queries";
import { isPresumedBack } from "@/lib/client/upload/pair-backs";
import { recompress } from "@/lib/client/upload/recompress";
import { useShop } from "@/lib/client/ui/shop-context";
import { keepFile, readKeptFile } from "@/lib/client/upload/tray";
import { siftFiles } from "@/lib/client/upload/folder-files";
import { sum } from "@/lib/domain/numbers";

/** Of the copies that `checkFile` makes. Further files stay on the disk. */
const BYTES_IN_MEMORY = 64 * 1024 * 1024;

/** A sheet counts as the photos cut from it, and a back as none. */
export function countPhotos(photos: SelectedPhoto[]): number {
  const fronts = photos.filter((photo) => !photo.backOf && !isPresumedBack(photo));
  return fronts.reduce((count, { prepared }) => count + (prepared?.cuts.length ?? 1), 0);
}

/** Of a file that is further up, perhaps under another name. Another crop of it is no duplicate. */
export function isDuplicate(photo: SelectedPhoto, photos: SelectedPhoto[]): boolean {
  const isOwnCrop = ({ prepared }: SelectedPhoto): boolean =>
    Boolean(prepared && !prepared.isProposed);
  if (!photo.fingerprint || isOwnCrop(photo)) return false;
  return (
    photos.find((other) => other.fingerprint === photo.fingerprint && !isOwnCrop(other)) !== photo
  );
}

/** By the server, when it looked at the file or when that was sent. */
export function isRefused({ id, refusal }: SelectedPhoto, { transfers }: LiveTray): boolean {
  return Boolean(refusal ?? transfers[id]?.isRefused);
}

export interface RefusedFile {
  id: string;
  message: string;
  /** Set when a recompressed copy could be sent instead. */
  shrinkable?: File;
  /** Set when it is chosen already. The customer may want two crops of it. */
  repeated?: File;
}

export interface Selection {
  refused: RefusedFile[];
  /** What the last drop held beyond a full batch. */
  leftOver: File[];
  /** The films and texts in its folders. */
  passedOver: File[];
  /** It held nothing but those, or nothing at all. */
  foundNothing: boolean;
  isReading: boolean;
  add(files: File[]): Promise<void>;
  shrink(refusedFile: RefusedFile): Promise<void>;
  addAgain(refusedFile: RefusedFile): Promise<void>;

  /** Also from the server, if it has been sent. */
  remove(photo: SelectedPhoto): Promise<void>;
}

async function fingerprintOf(file: File): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Keeps the copy through a reload, and gives the file for the tray to hold. */
async function keep(id: string, copy: File, chosen: File): Promise<File> {
  const keeping = keepFile(id, copy);
  const bytes = sum(currentTray().photos.map(({ file }) => file.size));
  if (bytes + copy.size <= BYTES_IN_MEMORY) return copy;
  await keeping;
  return (await readKeptFile(id)) ?? chosen;
}

async function choose(copy: File, fingerprint: string, chosen = copy): Promise<void> {
  const id = crypto.randomUUID();
  const file = await keep(id, copy, chosen);
  const photo = { id, fingerprint, file, preview: URL.createObjectURL(file) };
  changeTray({ photos: [...currentTray().photos, photo] });
}

function isTrayFull(): boolean {
  const tray = currentTray();
  return countPhotos(tray.photos.filter((photo) => !isRefused(photo, tray))) >= MAX_BATCH_PHOTOS;
}

/** Another folder's front of that name may be among those that were `leftOut`. */
function hasFrontInTray(back: File, leftOut: File[]): boolean {
  const chosen = currentTray().photos.map(({ file }) => file);
  const front = frontOf(back, [...chosen, ...leftOut, back]);
  return front !== undefined && chosen.includes(front);
}

/** Adds files to the tray and takes them out. */
export function useSelection(): Selection {
  const { uploadMaxBytes } = useShop();
  const queryClient = useQueryClient();
  const [refused, setRefused] = useState<RefusedFile[]>([]);
  const [leftOver, setLeftOver] = useState<File[]>([]);
  const [{ passedOver, foundNothing }, setSifted] = useState({
    passedOver: [] as File[],
    foundNothing: false,
  });
  const [readings, setReadings] = useState(0);

  function refuse(refusal: Omit<RefusedFile, "id">): void {
    const refusedFile = { id: crypto.randomUUID(), ...refusal };
    setRefused((current) => [...current, refusedFile]);
  }

  function dismiss(id: string): void {
    setRefused((current) => current.filter((other) => other.id !== id));
  }

  async function accept(file: File, chosen = file): Promise<void> {
    const fingerprint = await fingerprintOf(file);
    const isRepeated = currentTray().photos.some(
      (other) => other.fingerprint === fingerprint && other.file.name === file.name,
    );
    if (!isRepeated) return choose(file, fingerprint, chosen);
    const message = refusalMessage(file.name, "You have already chosen this photo.");
    refuse({ message, repeated: chosen });
  }

  async function whileReading(work: () => Promise<void>): Promise<void> {
    setReadings((count) => count + 1);
    await work().finally(() => setReadings((count) => count - 1));
  }

  async function addOne(file: File, isOfMany: boolean): Promise<void> {
    const checked = await checkFile(file, uploadMaxBytes).catch((): FileCheck => ({
      refusal: refusalMessage(file.name, NETWORK_ERROR),
    }));
    // A refusal holds on to its file, and a whole box of copies would not fit in memory.
    const toHold = (copy?: File): File | undefined => (copy && isOfMany ? file : copy);
    if ("refusal" in checked)
      refuse({ message: checked.refusal, shrinkable: toHold(checked.shrinkable) });
    else await accept(checked.file, toHold(checked.file));
  }

  return {
    refused,
    leftOver,
    passedOver,
    foundNothing,
    isReading: readings > 0,
    add: (files) =>
      whileReading(async () => {
        setRefused((current) => current.filter((earlier) => earlier.shrinkable));
        const { candidates, others } = siftFiles(files);
        setSifted({ passedOver: others, foundNothing: candidates.length === 0 });
        setLeftOver([]);
        const beyond: File[] = [];
        for (const file of candidates) {
          if (isTrayFull() && !hasFrontInTray(file, beyond)) beyond.push(file);
          else await addOne(file, candidates.length > FEW_PHOTOS);
        }
        setLeftOver(beyond);
      }),
    shrink: ({ id, shrinkable }) =>
      whileReading(async () => {
        if (!shrinkable) return;
        dismiss(id);
        const cause = "We could not make it smaller here. Please save a smaller copy.";
        await recompress(shrinkable, uploadMaxBytes).then(accept, () =>
          refuse({ message: refusalMessage(shrinkable.name, cause) }),
        );
      }),
    addAgain: ({ id, repeated }) =>
      whileReading(async () => {
        if (!repeated) return;
        dismiss(id);
        await choose(repeated, await fingerprintOf(repeated));
      }),

    async remove(photo) {
      const transfer = currentTray().transfers[photo.id];
      const uploadId = transfer?.uploadId ?? photo.uploadId;
      const withdrawal = uploadId
        ? api("POST /uploads/withdraw", { body: { uploadId, page: photo.page } })
        : undefined;
      if (transfer?.mayHaveArrived) {
        await withdrawal;
        void refreshPhotos(queryClient);
      } else {
        // An upload that never became a photo lapses by itself, so a failure need not stop this.
        withdrawal?.catch(() => {});
      }
      forgetPhotos([photo]);
    },
  };
}
