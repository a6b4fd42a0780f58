"use client";

import { type ReactElement, useState } from "react";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf } from "@/lib/client/upload/tray-store";
import { holdBackUnpicked, type Piece, piecesOf } from "@/lib/client/guards/hold-back";
import { needsLook } from "@/lib/client/upload/look-at-photo";
import type { FreeTry } from "@/lib/client/upload/use-free-try";
import { countPhotos } from "@/lib/client/cart/use-selection";
import { toggled } from "@/lib/domain/lists";
import { countOf } from "@/lib/domain/plural";
import { LookingNote } from "./looks";

function nameOfPiece({ photo, index }: Piece): string {
  return countPhotos([photo]) > 1 ? `${nameOf(photo)}, photo ${index + 1}` : nameOf(photo);
}

/** For a guest whose choice holds more photos than she has tries left. */
export function TryPicker({
  freeTry: { tray, offered, room, goOn },
  registerPath,
  onPrepare,
}: {
  freeTry: FreeTry;
  registerPath: string;
  onPrepare(): void;
}): ReactElement {
  // Until it has been looked at, a file may yet turn out to hold several photos.
  const pieces = offered.filter((photo) => !needsLook(photo, tray)).flatMap(piecesOf);
  const keys = pieces.map(({ key }) => key);
  const [ticked, setTicked] = useState<string[]>();
  const picked = ticked?.filter((key) => keys.includes(key)) ?? keys.slice(0, room);
  const excess = picked.length - room;

  function restorePicked(): void {
    holdBackUnpicked(offered, picked);
    goOn();
  }

  return (
    <div className="card flex flex-col gap-3">
      <div role="status">
        <h2 className="text-xl">
          You chose {countOf(countPhotos(offered), "photo")}.{" "}
          {room > 0
            ? `Which ${room === 1 ? "one" : room} shall we try?`
            : "Your tries are used up."}
        </h2>
        <p className="text-muted">
          {room > 0 ? "The others" : "They"} wait in this window for a day. A free account restores
          them too.
        </p>
        <LookingNote tray={tray} />
      </div>
      {room > 0 && (
        <>
          <ul aria-label="Photos to try" className="grid grid-cols-3 gap-2 sm:grid-cols-4">
            {pieces.map((piece) => (
              <li key={piece.key}>
                <label className="has-checked:border-brand border-line relative block cursor-pointer rounded-xl border-2 p-1">
                  <Thumbnail sources={[piece.thumbnail]} alt="" />
                  <input
                    type="checkbox"
                    aria-label={nameOfPiece(piece)}
                    className="absolute top-2 left-2 size-6"
                    checked={picked.includes(piece.key)}
                    onChange={() => setTicked(toggled(picked, piece.key))}
                  />
                </label>
              </li>
            ))}
          </ul>
          {excess > 0 && (
            <p role="alert" className="text-bad font-semibold">
              Without an account you can try {room}. Please untick {excess}.
            </p>
          )}
          <Button disabled={picked.length === 0 || excess > 0} onClick={restorePicked}>
            Restore {countOf(picked.length, "Photo")}
          </Button>
        </>
      )}
      <ButtonAnchor href={registerPath} variant="secondary">
        Create a Free Account for All
      </ButtonAnchor>
      <Button variant="quiet" onClick={onPrepare}>
        Crop, Split or Remove
      </Button>
    </div>
  );
}
