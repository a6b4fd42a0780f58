import type { RestorationRow } from "@/db/schema";
import { readStored } from "@/lib/providers/storage";
import { originalKey } from "../files/storage-keys";

/** The file that restoration starts from. Its decoded size is the row's width and height. */
export function readSource({ id }: RestorationRow): Promise<Uint8Array> {
  return readStored(originalKey(id, "upload"));
}
