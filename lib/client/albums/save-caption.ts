import { api } from "@/lib/client/api/api";
import type { Caption } from "@/lib/domain/albums/caption";
import { mergeNames } from "@/lib/domain/albums/people";
import { changedFields } from "@/lib/domain/changes";

/** Sends only what differs from `opened`, so that it undoes nothing that was saved elsewhere since. */
export async function saveCaption(id: string, opened: Caption, edited: Caption): Promise<void> {
  const body = changedFields(opened, edited);
  if (body.people) {
    const latest = await api("GET /photos/restoration/{id}", { id });
    body.people = mergeNames(latest.caption.people, opened.people, body.people);
  }
  await api("PATCH /captions/{id}", { id, body });
}
