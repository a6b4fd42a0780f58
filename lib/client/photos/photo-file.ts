import type { UseQueryOptions } from "@tanstack/react-query";
import { parse as parseDisposition } from "content-disposition";
import { ApiError, checkDownload, NETWORK_ERROR } from "@/lib/client/api/api";

async function fetchFile(address: string, signal: AbortSignal): Promise<File> {
  const { url } = await checkDownload(address);
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new ApiError("Server error occurred", response.status);
    const { parameters } = parseDisposition(response.headers.get("Content-Disposition") ?? "");
    const content = await response.blob();
    return new File([content], parameters.filename ?? "photo.jpg", { type: content.type });
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(NETWORK_ERROR, 0);
  }
}

/** A download as a file in memory, under the server's name for it. It is let go once nothing uses it. */
export function fileQuery(url: string): UseQueryOptions<File> {
  return {
    queryKey: ["file", url],
    queryFn: ({ signal }) => fetchFile(url, signal),
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  };
}
