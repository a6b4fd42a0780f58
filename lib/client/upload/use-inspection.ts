import { queryOptions, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api } from "@/lib/client/api/api";
import { readPixels } from "./cut-preview";
import { currentTray, percentSent, type SelectedPhoto, useTray } from "./tray-store";
import { type Inspected, propose } from "./propose";
import { withSentPhoto } from "./send-tray-file";
import { DECODE_TIMEOUT } from "@/lib/client/api/send-file";

/** Sends the photo ahead, once, and has the server look at it. Whoever asks, the tray learns of it. */
export function inspectionOf(photo: SelectedPhoto) {
  return queryOptions({
    queryKey: ["inspection", photo.id],
    async queryFn(): Promise<Inspected> {
      const inspection = await withSentPhoto(photo, (uploadId) =>
        api("POST /uploads/inspect", {
          body: { uploadId, page: photo.page, clientBatchId: currentTray().order.client?.batchId },
          timeout: DECODE_TIMEOUT,
        }),
      );
      const inspected = { ...inspection, pixels: await readPixels(inspection.picture) };
      propose(photo.id, inspected);
      return inspected;
    },
    staleTime: Infinity,
    retry: false,
  });
}

/** `progress` is the transfer's, in percent. */
export function useInspection(photo: SelectedPhoto): {
  query: UseQueryResult<Inspected>;
  progress: number;
} {
  return { query: useQuery(inspectionOf(photo)), progress: percentSent(photo, useTray()) };
}
