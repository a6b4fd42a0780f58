import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useEffect } from "react";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/restorations";
import { isAtWork } from "@/lib/domain/studio/studio";
import { SECOND } from "@/lib/domain/time";
import { api, apiUrl } from "./api";
import { CART_KEY } from "./cart-queries";
import type { BodyOf, Call, Endpoint } from "./endpoints";
import { PHOTOS_KEY } from "./photo-queries";
import { resultUrl, withState } from "./picture-urls";

const WORK_REFRESH = SECOND;

/** Under the photos' key, so that whatever refreshes a photo refreshes its studio too. */
function studioKey(id: string): string[] {
  return [...PHOTOS_KEY, "studio", id];
}

/** Follows the photo's jobs, and reloads the photo when they have given it new pictures. */
export function useStudio({ id, version }: Restoration, isOwn: boolean): UseQueryResult<Studio> {
  const queryClient = useQueryClient();
  const query = useQuery({
    queryKey: studioKey(id),
    queryFn: () => api("GET /studio/{id}", { id }),
    enabled: isOwn,
    refetchInterval: ({ state }) => (state.data && isAtWork(state.data) ? WORK_REFRESH : false),
  });

  const latest = query.data?.version ?? version;
  useEffect(() => {
    if (latest <= version) return;
    void queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
    void queryClient.invalidateQueries({ queryKey: CART_KEY });
  }, [latest, version, queryClient]);
  return query;
}

/** For the routes that answer with the studio's new state. */
export function useStudioChange<Name extends Extract<Endpoint, `${string} /studio/{id}/${string}`>>(
  endpoint: Name,
  id: string,
): UseMutationResult<Studio, Error, undefined extends BodyOf<Name> ? void : BodyOf<Name>> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body) =>
      api(...([endpoint, { id, body }] as unknown as Call<Name>)) as Promise<Studio>,
    async onSuccess(studio) {
      // A poll that set out before the change would bring the old state back.
      await queryClient.cancelQueries({ queryKey: studioKey(id) });
      queryClient.setQueryData(studioKey(id), studio);
    },
    // A change whose reply was lost may have been made all the same.
    onError: () => void queryClient.invalidateQueries({ queryKey: studioKey(id) }),
  });
}

/** The result as it now is, or the quick preview while a touch-up is being applied. */
export function previewUrl(
  photo: Restoration,
  studio: Studio | undefined,
  option: ResultOption,
): string {
  const version = Math.max(photo.version, studio?.version ?? 0);
  const draft = studio?.touchUp.draft;
  return (
    resultUrl({ ...photo, version }, option, { size: "web" }) + (draft ? `&draft=${draft}` : "")
  );
}

export function repairsUrl({ id, version }: Restoration): string {
  return `${apiUrl("GET /studio/{id}/repairs", { id })}?state=${version}`;
}

export function closeUpUrl(
  photo: Restoration,
  closeUp: string,
  option: ResultOption | "original",
): string {
  return withState(
    apiUrl("GET /studio/{id}/close-ups/{closeUp}", { id: photo.id, closeUp, query: { option } }),
    photo,
  );
}
