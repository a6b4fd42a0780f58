import { MINUTE } from "@/lib/domain/time";
import { api, hasCode } from "@/lib/client/api/api";
import {
  changeTray,
  changePhoto,
  currentTray,
  findPhoto,
  type SelectedPhoto,
  showInTray,
} from "./tray-store";
import { readTracking } from "@/lib/client/marketing/landing-tracking";
import { askForAddress, putFile, withUpload } from "@/lib/client/api/send-file";
import type { KeptAddress } from "./tray";

/** Half an address's life, which leaves the other half for the transfer. */
const ADDRESS_REUSED_FOR = 30 * MINUTE;

let joining: Promise<void> | undefined;
/** By photo id. */
const travelling = new Map<string, Promise<string>>();

async function becomeGuest(): Promise<void> {
  try {
    await api("POST /auth/guest", { body: { trackingData: readTracking() } });
  } catch (error) {
    // She is one already, or has signed in from another tab.
    if (!hasCode(error, "conflict")) throw error;
  }
  showInTray({ isVisitor: false });
}

/** Another try goes to the same address, so that failed transfers use up no limit. */
async function addressFor({ id, file }: SelectedPhoto): Promise<KeptAddress> {
  const kept = findPhoto(id)?.address;
  if (kept && Date.now() - kept.askedAt < ADDRESS_REUSED_FOR) return kept;
  const address = { ...(await askForAddress(file)), askedAt: Date.now() };
  changePhoto(id, { address });
  return address;
}

async function transfer(photo: SelectedPhoto): Promise<string> {
  const showPercent = (percent: number): void =>
    showInTray({ percents: { ...currentTray().percents, [photo.id]: percent } });
  showPercent(0);
  const { uploadId, url } = await addressFor(photo);
  try {
    await putFile(url, photo.file, showPercent);
  } catch (error) {
    if (hasCode(error, "forbidden")) changePhoto(photo.id, { address: undefined });
    throw error;
  }
  showPercent(100);

  // The pages of a file share one upload, also when it had lapsed and was sent again.
  const sharesIt = (other: SelectedPhoto): boolean =>
    other.id === photo.id || (photo.uploadId !== undefined && other.uploadId === photo.uploadId);
  changeTray({
    photos: currentTray().photos.map((other) =>
      sharesIt(other) ? { ...other, uploadId, address: undefined } : other,
    ),
  });
  return uploadId;
}

function transferOnce(photo: SelectedPhoto): Promise<string> {
  const underWay =
    travelling.get(photo.id) ?? transfer(photo).finally(() => travelling.delete(photo.id));
  travelling.set(photo.id, underWay);
  return underWay;
}

/** Makes a request about a chosen photo, whose file travels once. A visitor becomes a guest first. */
export async function withSentPhoto<Reply>(
  photo: SelectedPhoto,
  request: (uploadId: string) => Promise<Reply>,
): Promise<Reply> {
  if (currentTray().isVisitor)
    await (joining ??= becomeGuest().finally(() => (joining = undefined)));
  return withUpload(photo.uploadId, () => transferOnce(photo), request);
}

/** Starts a file on its way before its turn. A failure shows when that turn comes. */
export function sendAhead(photo: SelectedPhoto): void {
  withSentPhoto(photo, async () => {}).catch(() => {});
}
