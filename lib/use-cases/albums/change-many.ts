import { getDb } from "@/db/client";
import { type Caption, CAPTION_LIMITS, captionOf } from "@/lib/domain/albums/caption";
import { withoutRepeats } from "@/lib/domain/albums/people";
import { ShopError } from "@/lib/domain/errors";
import type { ManyOutcome } from "@/lib/domain/replies/many";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { addToAlbum } from "./album-photos";
import { changeCaption } from "./captions";
import { findOwnAlbum } from "./find-album";

const TOO_MANY_PEOPLE = `This photo would name more than ${CAPTION_LIMITS.people} people.`;

/** The people join those whom each photo names already. */
export function captionMany(
  userId: string,
  ids: string[],
  change: Partial<Caption>,
): Promise<ManyOutcome> {
  return actOnMany(ids, (id) =>
    inCustomerTransaction(userId, async ({ db }) => {
      const photo = await findOwnPhoto(db, userId, id);
      const people = withoutRepeats([...captionOf(photo).people, ...(change.people ?? [])]);
      if (people.length > CAPTION_LIMITS.people) throw new ShopError("conflict", TOO_MANY_PEOPLE);
      await changeCaption(db, photo, { ...change, people });
    }),
  );
}

export async function fileMany(
  userId: string,
  ids: string[],
  albumId: string,
): Promise<ManyOutcome> {
  await findOwnAlbum(await getDb(), userId, albumId);
  return actOnMany(ids, (id) => addToAlbum(userId, albumId, [id]));
}
