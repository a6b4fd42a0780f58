// A back goes in its front's own request, so that the two arrive together or not at all.
import type { QueryClient } from "@tanstack/react-query";
import { api } from "@/lib/client/api/api";
import { DECODE_TIMEOUT, describeFailure } from "@/lib/client/api/send-file";
import { frontOf } from "@/lib/domain/photos/back-names";
import { lookAt } from "./look-at-photo";
import { backOfPhoto } from "./pair-backs";
import { withSentPhoto } from "./send-tray-file";
import type { Transfer } from "./tray";
import { changeTray, currentTray, findPhoto, type SelectedPhoto } from "./tray-store";

/** A back makes no photo. */
const ARRIVED: Transfer = { restorationIds: [], mayHaveArrived: true };

/** Before a photo is sent, since only a look tells whether another file is its back. */
export async function lookAtPossibleBacks(queryClient: QueryClient, id: string): Promise<void> {
  const sides = currentTray().photos.map(({ id, file, page }) => ({ id, name: file.name, page }));
  const front = sides.find((side) => side.id === id);
  if (!front) return;
  for (const side of sides) if (frontOf(side, [front])) await lookAt(queryClient, side.id);
}

async function attach(back: SelectedPhoto, restorationIds: string[]): Promise<void> {
  for (const id of restorationIds) {
    await withSentPhoto(findPhoto(back.id) ?? back, (uploadId) =>
      api("PUT /captions/{id}/back", {
        id,
        body: { uploadId, page: back.page },
        timeout: DECODE_TIMEOUT,
      }),
    );
  }
}

/** Lends the request for a photo the fields that name its back, if it has one. */
export async function withBack<Reply extends { ids: string[]; backId: string | null }>(
  front: SelectedPhoto,
  frontUploadId: string,
  request: (back: { backUploadId?: string; backPage?: number }) => Promise<Reply>,
): Promise<Reply> {
  const back = backOfPhoto(front.id, currentTray().photos);
  if (!back) return request({});

  const ask = (backUploadId: string) => request({ backUploadId, backPage: back.page });
  const isSameFile = back.file.name === front.file.name && back.file.size === front.file.size;
  const reply = await (isSameFile ? ask(frontUploadId) : withSentPhoto(back, ask));
  // An earlier try, whose answer was lost, made the photo before its back was chosen.
  if (!reply.backId) await attach(back, reply.ids);
  changeTray({ transfers: { ...currentTray().transfers, [back.id]: ARRIVED } });
  return reply;
}

/** At a back's own turn, which has work only if its front has arrived without it. */
export async function sendBack(back: SelectedPhoto): Promise<Transfer> {
  const { frontId = "", restorationIds } = back.backOf ?? {};
  const ids = restorationIds ?? currentTray().transfers[frontId]?.restorationIds;
  if (!ids) return {};
  try {
    await attach(back, ids);
    return ARRIVED;
  } catch (error) {
    return describeFailure(back.file, error);
  }
}
