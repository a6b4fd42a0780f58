"use client";

import type { ReactElement, ReactNode } from "react";
import { CoverBadge } from "@/components/studio/generated-badge";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf, thumbnailsOf } from "@/lib/client/albums/album-pictures";
import { useAlbumChange } from "@/lib/client/albums/album-queries";
import { api, unlessGone } from "@/lib/client/api/api";
import type { Album, Suggestion } from "@/lib/domain/replies/albums";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";

function SuggestionCard({
  suggestion,
  photo,
}: {
  suggestion: Suggestion;
  photo?: HistoryPhoto;
}): ReactElement {
  const { id, kind, text, author } = suggestion;
  const answer = useAlbumChange((method: "POST" | "DELETE") =>
    api(`${method} /suggestions/{id}`, { id }).catch(unlessGone),
  );
  const isBusyWith = (method: string): boolean => answer.isPending && answer.variables === method;

  return (
    <li className="card flex gap-3 p-3 sm:p-3">
      <Thumbnail sources={photo ? thumbnailsOf(photo) : []} alt="" className="size-20 sm:size-32" />
      <div className="min-w-0 grow space-y-2 wrap-anywhere">
        {photo && <CoverBadge photo={photo} />}
        <p className="text-muted">
          <bdi>{author || "Someone"}</bdi> suggests a {kind}
          {photo && (
            <>
              {" "}
              for <bdi>{nameOf(photo)}</bdi>
            </>
          )}
          :
        </p>
        <p dir="auto" className="text-lg whitespace-pre-line">
          {text}
        </p>
        {answer.error && <Notice tone="bad">{answer.error.message}</Notice>}
        <div className="flex flex-wrap gap-2">
          <SmallButton
            variant="primary"
            isBusy={isBusyWith("POST")}
            onClick={({ detail }) => detail < 2 && answer.mutate("POST")}
          >
            Accept
          </SmallButton>
          <SmallButton
            isBusy={isBusyWith("DELETE")}
            onClick={({ detail }) => detail < 2 && answer.mutate("DELETE")}
          >
            Dismiss
          </SmallButton>
        </div>
      </div>
    </li>
  );
}

export function SuggestionList({ album: { suggestions, photos } }: { album: Album }): ReactNode {
  if (suggestions.length === 0) return null;
  return (
    <section aria-label="Suggestions" className="bg-brand-soft space-y-3 rounded-2xl p-3 sm:p-4">
      <h2 className="text-2xl">Suggested by Your Family</h2>
      <p>What you accept is added to the photo&apos;s details. Until then, only you see it.</p>
      <ul className="space-y-3">
        {suggestions.map((suggestion) => (
          <SuggestionCard
            key={suggestion.id}
            suggestion={suggestion}
            photo={photos.find(({ id, aiPhoto }) => [id, aiPhoto?.id].includes(suggestion.photoId))}
          />
        ))}
      </ul>
    </section>
  );
}
