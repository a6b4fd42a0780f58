"use client";

import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { FreeTry } from "@/lib/client/upload/use-free-try";
import { countPhotos, isRefused } from "@/lib/client/cart/use-selection";
import { countOf } from "@/lib/domain/plural";
import { ChosenPhotos } from "./chosen-photos";
import { CopiesNotice } from "./copies-notice";
import { FailedLooks, LookingNote } from "./looks";
import { LostPhotosNotice } from "./lost-photos-notice";
import { RefusedFiles } from "./refused-files";
import { TryPicker } from "./try-picker";

function labelFor({ tray, selection, offered }: FreeTry): string | null {
  const refused = tray.photos.filter((photo) => isRefused(photo, tray));
  const going = tray.photos.filter((photo) => !photo.isHeldBack && !refused.includes(photo));
  if (going.length === 0) return null;
  if (going.some(({ id }) => tray.transfers[id]?.error)) return "Try Again";
  const leftOut = refused.length + selection.refused.filter(({ repeated }) => !repeated).length;
  if (leftOut > 0) return `Go On with ${countOf(countPhotos(going), "Photo")}`;
  return countPhotos(offered) > 0 ? `Restore ${countOf(countPhotos(offered), "Photo")}` : "Go On";
}

/** What a guest sees when her photos cannot go on by themselves. */
export function FreeTryChoice({
  freeTry,
  registerPath,
}: {
  freeTry: FreeTry;
  registerPath: string;
}): ReactElement {
  const { tray, selection, upload, offered, room } = freeTry;
  const [isPreparing, setIsPreparing] = useState(false);
  const isOverRoom = countPhotos(offered) > room;
  const transfers = tray.photos.flatMap(({ id }) => tray.transfers[id] ?? []);
  const errors = new Set(transfers.flatMap(({ error }) => error ?? []));
  const arrived = transfers.flatMap(({ restorationIds }) => restorationIds ?? []);
  const label = labelFor(freeTry);

  // It appears under the drop zone, which on a phone is the foot of the screen.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (location.hash !== "#sign-in") top.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div ref={top} className="flex flex-col gap-3">
      {tray.hasLostPhotos && <LostPhotosNotice />}
      <RefusedFiles tray={tray} selection={selection} />
      <FailedLooks tray={tray} />
      <CopiesNotice tray={tray} selection={selection} />
      {[...errors].map((error) => (
        <Notice key={error} tone="bad">
          {error}
        </Notice>
      ))}
      {isOverRoom && !isPreparing ? (
        <TryPicker {...{ freeTry, registerPath }} onPrepare={() => setIsPreparing(true)} />
      ) : (
        <>
          <ChosenPhotos tray={tray} selection={selection} />
          <p role="status" className="empty:hidden">
            <LookingNote tray={tray} />
          </p>
          {isOverRoom && <Button onClick={() => setIsPreparing(false)}>Continue</Button>}
          {!isOverRoom && label && <Button onClick={freeTry.goOn}>{label}</Button>}
        </>
      )}
      {arrived.length > 0 && (isOverRoom || errors.size > 0) && (
        <Button variant="secondary" onClick={upload.finish}>
          Continue with {countOf(arrived.length, "photo")}
        </Button>
      )}
    </div>
  );
}
