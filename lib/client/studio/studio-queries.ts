import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Restoration, ResultSizes } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/results/options";
import { isAtWork } from "@/lib/domain/studio/studio";
import { SECOND } from "@/lib/domain/time";
import { api, apiUrl } from "@/lib/client/api/api";
import { CART_KEY } from "@/lib/client/cart/cart-queries";
import type { BodyOf, Call, Endpoint } from "@/lib/client/api/endpoints";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { originalUrl, resultUrl, withState } from "@/lib/client/api/picture-urls";
import { toast } from "@/lib/client/ui/toast";
import { useOnNews } from "@/lib/client/ui/use-on-news";

const WORK_REFRESH = SECOND;

/** Under the photos' key, so that whatever refreshes a photo refreshes its studio too. */
function studioKey(id: string): string[] {
  return [...PHOTOS_KEY, "studio", id];
}

/** Follows the photo's jobs, and reloads the photo and its batch when they have given new pictures. */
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
  useOnNews(id, String(query.data?.hosted?.workingIds.length ?? 0), () => {
    void queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
  });
  return query;
}

/** For the routes that answer with the studio's new state. */
export function useStudioChange<Name extends Extract<Endpoint, `${string} /studio/{id}/${string}`>>(
  endpoint: Name,
  id: string,
): UseMutationResult<Studio, Error, undefined extends BodyOf<Name> ? void : BodyOf<Name>> {
  const queryClient = useQueryClient();
  return useMutation({
    // One at a time, so that an earlier answer cannot replace a later one.
    scope: { id: `${endpoint} ${id}` },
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

/** The result as it now is, or a touch-up's preview while its full sizes are being made. */
export function previewUrl(
  photo: Restoration,
  studio: Studio | undefined,
  option: ResultOption,
  whole?: true,
): string {
  const version = Math.max(photo.version, studio?.version ?? 0);
  const draft = studio?.touchUp.draft;
  return (
    resultUrl({ ...photo, version }, option, { size: "web", whole }) +
    (draft ? `&draft=${draft}` : "")
  );
}

export function previewedVersion(photo: Restoration, studio: Studio | undefined): number {
  return studio?.touchUp.draft ?? Math.max(photo.version, studio?.version ?? 0);
}

/** The original as it is compared with an option: cropped, turned and watermarked alike. */
export function beforeUrl(
  photo: Restoration,
  studio: Studio | undefined,
  option: ResultOption,
  size: "web" | "thumb",
): string {
  // All other options share one picture, which then loads once.
  const framing = option === "rebuilt" ? option : undefined;
  const query = { size, framed: true, option: framing, watermark: !photo.isPaid || undefined };
  return withState(originalUrl(photo.id, query), {
    ...photo,
    version: previewedVersion(photo, studio),
  });
}

/** The shape and labels of what `previewUrl` shows, which the photo itself learns a moment later. */
export function previewSize(
  photo: Restoration,
  studio: Studio | undefined,
  option: ResultOption,
): NonNullable<ResultSizes[ResultOption]> {
  const isAhead = studio && previewedVersion(photo, studio) > photo.version;
  return (isAhead ? studio.touchUp.sizes : photo.resultSizes)[option] ?? photo;
}

export function faceUrl(photo: Restoration, number: number, side: "before" | "after"): string {
  return withState(
    apiUrl("GET /studio/{id}/faces/{number}", { id: photo.id, number, query: { side } }),
    photo,
  );
}

/** The option on screen and behind the main button, which is remembered for the owner. */
export function useChosenOption(
  photo: Restoration,
  isOwn: boolean,
): [ResultOption, (option: ResultOption) => void] {
  const queryClient = useQueryClient();
  const [taps, setTaps] = useState<Record<string, { option: ResultOption; tryId?: string }>>({});
  const { id } = photo;
  const tryId = photo.resultSizes.rebuilt?.rebuild?.id;
  const save = useMutation({
    scope: { id: "choice" },
    mutationFn: (option: ResultOption) => api("PUT /studio/{id}/choice", { id, body: { option } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: PHOTOS_KEY }),
    onError: () =>
      toast.error("We could not remember your choice of version. Please tap it again."),
  });

  function choose(option: ResultOption): void {
    setTaps({ ...taps, [id]: { option, tryId } });
    if (isOwn) save.mutate(option);
  }

  // A try that arrives while she looks at its photo is put on show. On a bought photo, a later one
  // comes only some time after she has asked for it, and she may have chosen again since.
  useOnNews(id, tryId, (earlierTry) => {
    if (isOwn && (!earlierTry || !photo.isPaid)) choose("rebuilt");
  });

  // A try that came while she looked at another photo has changed the server's choice.
  const tap = taps[id];
  return [tap && tap.tryId === tryId ? tap.option : photo.chosenOption, choose];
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
