import { queryOptions, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import type { Inspection } from "@/lib/domain/replies/photos";
import { api } from "./api";
import { readPixels } from "./cut-preview";
import { changePhoto, type SelectedPhoto } from "./draft-store";
import { DECODE_TIMEOUT, withSentFile } from "./send-file";

export interface Inspected extends Inspection {
  pixels: ImageData;
}

/** Sends the photo ahead, once, and has the server look at it. */
export function inspectionOf(
  photo: SelectedPhoto,
  onPercent: (percent: number) => void = () => {},
) {
  return queryOptions({
    queryKey: ["inspection", photo.id],
    async queryFn(): Promise<Inspected> {
      const inspection = await withSentFile(photo, onPercent, (uploadId) => {
        changePhoto(photo.id, { uploadId });
        return api("POST /uploads/inspect", {
          body: { uploadId, page: photo.page },
          timeout: DECODE_TIMEOUT,
        });
      });
      return { ...inspection, pixels: await readPixels(inspection.picture) };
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
  const [progress, setProgress] = useState(photo.uploadId ? 100 : 0);
  return { query: useQuery(inspectionOf(photo, setProgress)), progress };
}
