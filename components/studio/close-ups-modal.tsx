"use client";

import { type KeyboardEvent, type ReactElement, useState } from "react";
import { PreviewBadge } from "@/components/results/picture-pane";
import type { ShownResult } from "@/components/results/shown-result";
import { CompareSlider } from "@/components/studio/viewer/compare-slider";
import { directionOf, Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { Button } from "@/components/ui/button";
import { Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { closeUpUrl, useStudioChange } from "@/lib/client/studio/studio-queries";
import { clamp } from "@/lib/domain/numbers";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
import { closeUpAround, type CloseUpBox, MAX_CLOSE_UPS } from "@/lib/domain/studio/close-ups";
import type { Point } from "@/lib/domain/studio/edits";

interface CloseUpsModalProps extends Required<ShownResult> {
  onClose(): void;
}

function Square({ box, className }: { box: CloseUpBox; className: string }): ReactElement {
  return (
    <rect
      x={box.left}
      y={box.top}
      width={box.side}
      height={box.side}
      strokeWidth={3}
      vectorEffect="non-scaling-stroke"
      className={className}
    />
  );
}

function PlacePicker({
  photo,
  studio,
  onAdded,
}: Pick<CloseUpsModalProps, "photo" | "studio"> & { onAdded(): void }): ReactElement {
  const add = useStudioChange("POST /studio/{id}/close-ups", photo.id);
  const [[x, y], setCentre] = useState<Point>([photo.width / 2, photo.height / 2]);
  const choose = ([across, down]: Point): void =>
    setCentre([across * photo.width, down * photo.height]);
  const show = (): void => add.mutate({ x, y }, { onSuccess: onAdded });

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = directionOf(event.key);
    if (event.key === "Enter" && !add.isPending) show();
    if (!arrow) return;
    event.preventDefault();
    choose([
      clamp(x / photo.width + arrow[0] / 40, 0, 1),
      clamp(y / photo.height + arrow[1] / 40, 0, 1),
    ]);
  }

  return (
    <>
      <ZoomFrame
        label="Place for a close-up"
        hint="Tap a face to put the square on it, or use the arrow keys."
        size={photo}
        maxHeight="48dvh"
        onTap={choose}
        onKeyDown={onKeyDown}
      >
        {(viewport) => (
          <Layer viewport={viewport}>
            <img src={originalUrl(photo.id, { size: "web" })} alt="Original photo" />
            <svg viewBox={`0 0 ${photo.width} ${photo.height}`} fill="none" aria-hidden>
              {studio.closeUps.map((box) => (
                <Square key={box.id} box={box} className="stroke-white [stroke-dasharray:6]" />
              ))}
              <Square
                box={closeUpAround([x, y], photo)}
                className="fill-white/20 stroke-[#ff1493]"
              />
            </svg>
          </Layer>
        )}
      </ZoomFrame>
      {add.error && <Notice tone="bad">{add.error.message}</Notice>}
      <ModalActions>
        <Button isBusy={add.isPending} onClick={show}>
          Show This Close-up
        </Button>
      </ModalActions>
    </>
  );
}

export function CloseUpsModal({
  photo,
  studio,
  option,
  onClose,
}: CloseUpsModalProps): ReactElement {
  const { closeUps } = studio;
  // Null while a place is being chosen; -1 stands for the newest.
  const [shownIndex, setShownIndex] = useState<number | null>(closeUps.length > 0 ? -1 : null);
  const shown = shownIndex === null ? undefined : closeUps.at(shownIndex);
  const left = MAX_CLOSE_UPS - closeUps.length;

  return (
    <Modal title="Close-ups" closesOnTapBeside onClose={onClose} className="max-w-3xl">
      <p>
        Check a face in the {OPTION_DETAILS[option].name} version at full resolution.{" "}
        {!photo.isPaid &&
          `Before you buy, you can choose ${MAX_CLOSE_UPS} places; you have ${left} left.`}
      </p>
      {shown ? (
        <>
          <CompareSlider
            key={shown.id}
            before={closeUpUrl(photo, shown.id, "original")}
            after={closeUpUrl(photo, shown.id, option)}
            waitingLabel="Being made…"
            size={{ width: shown.side, height: shown.side }}
            maxHeight="48dvh"
          >
            {!photo.isPaid && <PreviewBadge />}
          </CompareSlider>
          <ModalActions>
            <Pager
              label="Close-ups"
              current={closeUps.indexOf(shown) + 1}
              total={closeUps.length}
              onChange={(page) => setShownIndex(page - 1)}
            />
            {(photo.isPaid || left > 0) && (
              <Button variant="secondary" onClick={() => setShownIndex(null)}>
                Choose Another Place
              </Button>
            )}
          </ModalActions>
        </>
      ) : (
        <PlacePicker photo={photo} studio={studio} onAdded={() => setShownIndex(-1)} />
      )}
    </Modal>
  );
}
