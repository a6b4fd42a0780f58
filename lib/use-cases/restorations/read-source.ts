import type { RestorationRow } from "@/db/schema";
import { readStored } from "@/lib/providers/storage";
import { originalKey } from "../files/storage-keys";

/**
 * The file that restoration starts from: the prepared picture as a PNG if there is one, and
 * otherwise the upload. Its decoded size is the row's width and height.
 */
export function readSource({ id, preparation }: RestorationRow): Promise<Uint8Array> {
  return readStored(originalKey(id, preparation ? "prepared.png" : "upload"));
}
