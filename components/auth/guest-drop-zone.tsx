"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { type ReactElement, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { useIsHydrated } from "@/lib/client/hydration";
import { type GuestUpload, useGuestUpload } from "@/lib/client/use-guest-upload";
import { GUEST_DAYS, GUEST_PHOTOS } from "@/lib/domain/guests";
import { countOf } from "@/lib/domain/plural";

/** Only steers the picker. Files are judged by their content. */
const PICKER_TYPES = "image/*,.heic,.heif,.tif,.tiff,.bmp,.avif";

function Problems({ problems, goOn, sendSmaller }: GuestUpload): ReactElement {
  return (
    <>
      {problems.map(({ message, shrinkable }, index) => (
        <Notice key={index} tone="bad">
          <p>{message}</p>
          {shrinkable && (
            <Button variant="secondary" size="small" onClick={() => sendSmaller(shrinkable)}>
              Use a Smaller Copy
            </Button>
          )}
        </Notice>
      ))}
      {goOn && (
        <Button className="w-full" onClick={goOn}>
          Go On Without {problems.length === 1 ? "It" : "Them"}
        </Button>
      )}
    </>
  );
}

/** Plain events in place of the wizard's drop zone, whose library would slow the landing page. */
export function GuestDropZone({ room }: { room: number }): ReactElement {
  const upload = useGuestUpload(room);
  const isHydrated = useIsHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [isDraggedOver, setIsDraggedOver] = useState(false);
  const { progress } = upload;

  return (
    <section aria-label="Try a photo" className="space-y-3">
      <div
        className={clsx(
          "flex min-h-44 flex-col items-center justify-center gap-3 rounded-2xl border-2 border-dashed p-4 text-center",
          isDraggedOver ? "border-brand bg-brand-soft" : "border-edge bg-white",
        )}
        onDragOver={(event) => {
          event.preventDefault();
          setIsDraggedOver(true);
        }}
        onDragLeave={() => setIsDraggedOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsDraggedOver(false);
          upload.send([...event.dataTransfer.files]);
        }}
      >
        <p role="status" className="text-xl font-semibold wrap-anywhere">
          {progress?.text ?? (
            <>
              <span className="pointer-coarse:hidden">Drop a photo here to try it free</span>
              <span className="not-pointer-coarse:hidden">Try it free on your own photo</span>
            </>
          )}
        </p>
        <Button
          className="text-lg"
          disabled={!isHydrated}
          isBusy={progress !== null}
          onClick={() => picker.current?.click()}
        >
          Choose a Photo
        </Button>
        {progress ? (
          <ProgressBar label="Upload" percent={progress.percent} />
        ) : (
          <p className="text-muted text-sm">
            No account needed for{" "}
            {room === GUEST_PHOTOS ? `up to ${room} photos` : countOf(room, "more photo")}. A phone
            picture of a print will do.
          </p>
        )}
        {isHydrated && (
          <input
            ref={picker}
            type="file"
            accept={PICKER_TYPES}
            multiple
            hidden
            onChange={({ target }) => {
              upload.send([...(target.files ?? [])]);
              // So that the same file can be chosen again after a failure.
              target.value = "";
            }}
          />
        )}
      </div>
      {!progress && <Problems {...upload} />}
      <p className="text-muted text-sm">
        Your photos stay private, and we delete them after {GUEST_DAYS} days unless you keep them.
        By sending one you accept our{" "}
        <Link href="/terms" prefetch={false} className="link">
          terms
        </Link>{" "}
        and{" "}
        <Link href="/privacy" prefetch={false} className="link">
          privacy policy
        </Link>
        .
      </p>
    </section>
  );
}
