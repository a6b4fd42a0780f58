"use client";

import { BookImageIcon, PlusIcon } from "lucide-react";
import Link from "next/link";
import { type PropsWithChildren, type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { CoverBadge } from "@/components/studio/generated-badge";
import { Badge } from "@/components/ui/notice";
import { MessageView } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { Thumbnail } from "@/components/ui/thumbnail";
import { thumbnailsOf } from "@/lib/client/albums/album-pictures";
import {
  albumsKey,
  useAlbumChange,
  useAlbums,
  useShowAtOnce,
  withMoved,
} from "@/lib/client/albums/album-queries";
import { api } from "@/lib/client/api/api";
import { showError } from "@/lib/client/ui/toast";
import { countOf } from "@/lib/domain/plural";
import type { AlbumSummary } from "@/lib/domain/replies/albums";
import { AlbumNameModal } from "./dialogs";
import { type Move, MoveButtons, MoveStatus } from "./move-buttons";

function AlbumCard({ album, children }: PropsWithChildren<{ album: AlbumSummary }>): ReactElement {
  const { id, title, cover, photoCount, suggestionCount, isShared } = album;
  return (
    <li aria-label={title} className="card flex min-w-0 flex-col gap-2 p-3 sm:p-3">
      <Link
        href={`/albums/${id}`}
        prefetch={false}
        className="space-y-2 underline-offset-3 hover:underline"
      >
        <Thumbnail sources={cover ? thumbnailsOf(cover) : []} alt="" className="aspect-4/3" />
        <h2 dir="auto" className="text-xl wrap-anywhere">
          {title}
        </h2>
      </Link>
      <p className="text-muted mb-auto flex flex-wrap items-center gap-2">
        {countOf(photoCount, "photo")}
        {cover && <CoverBadge photo={cover} />}
        {isShared && <Badge tone="good">Shared</Badge>}
        {suggestionCount > 0 && <Badge tone="warn">{countOf(suggestionCount, "suggestion")}</Badge>}
      </p>
      {children}
    </li>
  );
}

export function AlbumList({ sent }: { sent?: AlbumSummary[] }): ReactElement {
  const albums = useAlbums(undefined, sent);
  const [isNaming, setIsNaming] = useState(false);
  const [isArranging, setIsArranging] = useState(false);
  const showAtOnce = useShowAtOnce<AlbumSummary[]>(albumsKey());
  const moving = useAlbumChange(
    ({ id, place }: Move) => api("PATCH /albums/{id}", { id, body: { place } }),
    showError,
  );

  function move(to: Move): void {
    showAtOnce((list) => withMoved(list, to.id, to.place));
    moving.mutate(to);
  }

  return (
    <QueryView query={albums} errorTitle="We Could Not Load Your Albums">
      {(list) => (
        <div className="space-y-5">
          <div className="flex flex-wrap gap-3">
            <Button onClick={() => setIsNaming(true)}>
              <PlusIcon /> New Album
            </Button>
            {list.length > 1 && (
              <Button variant="secondary" onClick={() => setIsArranging(!isArranging)}>
                {isArranging ? "Done" : "Arrange"}
              </Button>
            )}
          </div>
          {list.length === 0 && (
            <MessageView isSection icon={<BookImageIcon />} title="No Albums Yet">
              Start one for a side of the family, a wedding or a home.
            </MessageView>
          )}
          <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
            {list.map((album, index) => (
              <AlbumCard key={album.id} album={album}>
                {isArranging && (
                  <MoveButtons
                    name={album.title}
                    place={index + 1}
                    count={list.length}
                    onMove={(place) => move({ id: album.id, name: album.title, place })}
                  />
                )}
              </AlbumCard>
            ))}
          </ul>
          <MoveStatus move={moving.variables} count={list.length} />
          {isNaming && <AlbumNameModal onClose={() => setIsNaming(false)} />}
        </div>
      )}
    </QueryView>
  );
}
