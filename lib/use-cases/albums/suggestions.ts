import { and, eq, inArray } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type AlbumRow, albums, albumSuggestions, type SuggestionRow } from "@/db/schema";
import { type Caption, captionOf } from "@/lib/domain/albums/caption";
import { MAX_WAITING_SUGGESTIONS } from "@/lib/domain/albums/limits";
import { splitNames } from "@/lib/domain/albums/people";
import { ShopError } from "@/lib/domain/errors";
import { captionSchema, type NewSuggestion } from "@/lib/domain/schemas/albums";
import { mailUser } from "@/lib/use-cases/mail/queue-mail";
import type { MailContent } from "@/lib/use-cases/mail/render-mail";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { changeCaption } from "./captions";
import { findPhotoOnShow, findSharedAlbum, withSharedAlbum } from "./find-shared";

/** Holds none of the relative's words, so a link cannot be used to send mail. */
function suggestionMail({ id, title }: AlbumRow): MailContent {
  return {
    subject: `A suggestion for your album "${title}"`,
    paragraphs: [
      "Someone with your album's link has suggested a name or a story. Nobody else sees it unless you accept it.",
    ],
    action: { label: "Read the suggestion", url: `/albums/${id}` },
  };
}

/** Sent twice, it is kept once. */
export async function suggest(
  token: string,
  photoId: string,
  suggestion: NewSuggestion,
): Promise<void> {
  await findSharedAlbum(await getDb(), token);
  await countAttempt("suggestionByAlbum", token);
  await withSharedAlbum(token, async (tx, album) => {
    const { db } = tx;
    await findPhotoOnShow(db, album, photoId);
    if (!album.allowsSuggestions)
      throw new ShopError("forbidden", "Suggestions are turned off for this album.");

    const isWaiting = eq(albumSuggestions.albumId, album.id);
    const isSame = and(
      eq(albumSuggestions.restorationId, photoId),
      eq(albumSuggestions.kind, suggestion.kind),
      eq(albumSuggestions.text, suggestion.text),
    );
    if ((await db.$count(albumSuggestions, and(isWaiting, isSame))) > 0) return;
    if ((await db.$count(albumSuggestions, isWaiting)) >= MAX_WAITING_SUGGESTIONS)
      throw new ShopError(
        "conflict",
        "This album has many suggestions waiting. Please try again once they have been read.",
      );

    await db
      .insert(albumSuggestions)
      .values({ ...suggestion, albumId: album.id, restorationId: photoId });
    const today = new Date().toISOString().slice(0, 10);
    await mailUser(tx, album.userId, suggestionMail(album), {
      onceKey: `suggestion:${album.id}:${today}`,
    });
  });
}

async function takeSuggestion(db: Database, userId: string, id: string): Promise<SuggestionRow> {
  const ownAlbums = db.select({ id: albums.id }).from(albums).where(eq(albums.userId, userId));
  const [suggestion] = await db
    .delete(albumSuggestions)
    .where(and(eq(albumSuggestions.id, id), inArray(albumSuggestions.albumId, ownAlbums)))
    .returning();
  if (!suggestion) throw new ShopError("not_found", "That suggestion has been answered already");
  return suggestion;
}

function withSuggestion(caption: Caption, { kind, text, author }: SuggestionRow): Caption {
  if (kind === "name") return { ...caption, people: [...caption.people, ...splitNames(text)] };
  return { ...caption, story: `${caption.story}\n\n${text}${author && ` (${author})`}` };
}

/** Adds to the photo's caption, and replaces none of it. */
export function acceptSuggestion(userId: string, id: string): Promise<void> {
  return inCustomerTransaction(userId, async ({ db }) => {
    const suggestion = await takeSuggestion(db, userId, id);
    const photo = await findOwnPhoto(db, userId, suggestion.restorationId);
    const { data: caption, error } = captionSchema.safeParse(
      withSuggestion(captionOf(photo), suggestion),
    );
    if (error)
      throw new ShopError(
        "conflict",
        `${error.issues[0].message}. Please shorten the photo's details, then accept this.`,
      );
    await changeCaption(db, photo, caption);
  });
}

export async function dismissSuggestion(userId: string, id: string): Promise<void> {
  await takeSuggestion(await getDb(), userId, id);
}
