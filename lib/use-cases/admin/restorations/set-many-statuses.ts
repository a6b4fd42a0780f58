import type { ManyOutcome } from "@/lib/domain/replies/many";
import type { StatusChange } from "@/lib/domain/schemas/admin";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import type { Caller } from "@/lib/use-cases/users/logins";
import { setPhotoStatus } from "./manage-restoration";

/** One that stands so already is left alone, so that a repeat restarts and records nothing. */
export function setManyStatuses(
  admin: Caller,
  ids: string[],
  change: StatusChange,
): Promise<ManyOutcome> {
  return actOnMany(ids, async (id) => {
    const { status, error } = await findVisiblePhoto(admin, id);
    const hasNewMessage = status === "error" && change.error && change.error !== error;
    if (status !== change.status || hasNewMessage) await setPhotoStatus(admin, id, change);
  });
}
