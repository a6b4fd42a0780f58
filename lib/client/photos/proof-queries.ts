import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import type { ProofHistory } from "@/lib/domain/replies/artist";
import { api } from "@/lib/client/api/api";
import { PHOTOS_KEY } from "./photo-queries";

export function useProofHistory(id: string): UseQueryResult<ProofHistory> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "proofs", id],
    queryFn: () => api("GET /photos/proofs/{id}", { id }),
  });
}
