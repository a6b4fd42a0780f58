import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import type { Album, AlbumSummary, HistoryFilters } from "@/lib/domain/replies/albums";
import { api } from "@/lib/client/api/api";
import { PHOTOS_KEY, refreshPhotos, useSentData } from "@/lib/client/photos/photo-queries";

/** Under the photos' key, so that a purchase or a deletion refreshes albums too. */
export function albumKey(id: string): string[] {
  return [...PHOTOS_KEY, "album", id];
}

export function albumsKey(photoId?: string): unknown[] {
  return [...PHOTOS_KEY, "albums", photoId];
}

export function useAlbums(photoId?: string, sent?: AlbumSummary[]): UseQueryResult<AlbumSummary[]> {
  return useQuery({
    ...useSentData(sent),
    queryKey: albumsKey(photoId),
    queryFn: () => api("GET /albums", { query: photoId ? { photoId } : {} }),
  });
}

export function useAlbum(id: string, sent?: Album): UseQueryResult<Album> {
  return useQuery({
    ...useSentData(sent),
    queryKey: albumKey(id),
    queryFn: () => api("GET /albums/{id}", { id }),
  });
}

export function useHistoryFilters(sent?: HistoryFilters): UseQueryResult<HistoryFilters> {
  return useQuery({
    ...useSentData(sent),
    queryKey: [...PHOTOS_KEY, "filters"],
    queryFn: () => api("GET /photos/history/filters"),
  });
}

/** Changes reach the server in the order of the taps. */
const ALBUM_CHANGES = { mutationKey: ["album-change"], scope: { id: "album" } };

/** Runs a change. The last of several stays pending until the photos have been read again. */
export function useAlbumChange<Input = void>(
  change: (input: Input) => Promise<unknown>,
  onError?: (error: Error) => void,
): UseMutationResult<unknown, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    ...ALBUM_CHANGES,
    mutationFn: change,
    onError,
    async onSettled() {
      if (queryClient.isMutating({ mutationKey: ALBUM_CHANGES.mutationKey }) === 1)
        await refreshPhotos(queryClient);
    },
  });
}

/** Shows a change before the server has it, so that the next tap counts from there. */
export function useShowAtOnce<Data>(queryKey: unknown[]): (change: (data: Data) => Data) => void {
  const queryClient = useQueryClient();
  return (change) => {
    void queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData<Data>(queryKey, (data) => data && change(data));
  };
}

/** `place` counts from 1. */
export function withMoved<Entry extends { id: string }>(
  list: Entry[],
  id: string,
  place: number,
): Entry[] {
  const others = list.filter((entry) => entry.id !== id);
  const moved = list.filter((entry) => entry.id === id);
  return [...others.slice(0, place - 1), ...moved, ...others.slice(place - 1)];
}
