"use client";

import { CropIcon, RotateCwIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Tool } from "@/components/studio/viewer/use-gestures";
import { Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { SmallButton } from "@/components/ui/button";
import { previewedTry } from "@/lib/client/studio/rebuild-queries";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import type { Size } from "@/lib/domain/size";
import {
  adjusting,
  type Adjustments,
  adjustmentsFor,
  cropBetween,
  type CropBox,
  WHOLE_CROP,
} from "@/lib/domain/studio/adjustments";
import type { Point } from "@/lib/domain/studio/edits";
import { trimmingOf } from "@/lib/domain/studio/one-tap-edits";
import { turnedPoint } from "@/lib/domain/studio/viewport";
import { ControlRow, Panel, type PanelProps, wholeUrl } from "./panel";
import { SettledField } from "./range-field";

/** Of the photo's side. A shorter drag is a tap. */
const SHORTEST_DRAG = 0.03;

interface Cropping {
  crop: CropBox;
  turns: number;
  onCrop(crop: CropBox): void;
}

function CropCanvas({
  photo,
  src,
  crop,
  turns,
  onCrop,
}: Cropping & { photo: Size; src: string }): ReactElement {
  const [drag, setDrag] = useState<[from: Point, to: Point] | null>(null);
  const isDrawn =
    drag && Math.hypot(drag[0][0] - drag[1][0], drag[0][1] - drag[1][1]) > SHORTEST_DRAG;
  const { left, top, width, height } = isDrawn ? cropBetween(...drag) : crop;
  const tool: Tool = {
    onStart: (point) => setDrag([point, point]),
    onMove: (point) => setDrag((current) => current && [current[0], point]),
    onEnd() {
      if (isDrawn) onCrop({ left, top, width, height });
      setDrag(null);
    },
    onCancel: () => setDrag(null),
  };
  return (
    <ZoomFrame
      label="Photo to crop"
      hint="Drag to crop. The small picture shows the result."
      size={photo}
      look="stage"
      turns={turns}
      tool={tool}
    >
      {(viewport) => (
        <Layer viewport={viewport}>
          <img src={src} alt="Your whole photo" />
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
            <path
              d={`M0 0H1V1H0Z M${left} ${top}h${width}v${height}h${-width}Z`}
              fillRule="evenodd"
              opacity={0.65}
            />
          </svg>
        </Layer>
      )}
    </ZoomFrame>
  );
}

function turnedCrop({ left, top, width, height }: CropBox, turns: number): CropBox {
  return cropBetween(
    turnedPoint([left, top], turns),
    turnedPoint([left + width, top + height], turns),
  );
}

/** The edges are named as she sees them, after any turn. */
function TrimFields({ crop: onPhoto, turns, onCrop }: Cropping): ReactElement[] {
  const crop = turnedCrop(onPhoto, turns);
  const trims = {
    left: crop.left,
    right: 1 - crop.left - crop.width,
    top: crop.top,
    bottom: 1 - crop.top - crop.height,
  };
  return Object.entries(trims).map(([edge, share]) => (
    <SettledField
      key={edge}
      label={`Trim the ${edge}`}
      value={Math.abs(Math.round(100 * share))}
      max={80}
      step={1}
      onChange={(percent) => {
        const next: typeof trims = { ...trims, [edge]: percent / 100 };
        const trimmed = cropBetween([next.left, next.top], [1 - next.right, 1 - next.bottom]);
        onCrop(turnedCrop(trimmed, -turns));
      }}
    />
  ));
}

export function CropPanel(props: PanelProps): ReactElement {
  const { photo, studio, inHand, shown } = props;
  const { crop, turns } = adjustmentsFor(shown, inHand.edits);
  const adjust = (change: Partial<Adjustments>): void => inHand.change(adjusting(shown, change));
  const cropping = {
    crop: crop ?? WHOLE_CROP,
    turns,
    onCrop: (drawn: CropBox) => adjust({ crop: drawn }),
  };
  const [showsEdges, setShowsEdges] = useState(false);
  const trimming = trimmingOf(photo.report, crop);
  const whole = (shown === "rebuilt" && previewedTry(studio)?.size) || photo;

  return (
    <Panel picture={<CropCanvas photo={whole} src={wholeUrl(props, shown)} {...cropping} />}>
      <ControlRow>
        <img
          src={previewUrl(photo, studio, shown)}
          alt="Your photo, cropped and turned"
          className="bg-mat h-16 shrink-0 rounded-lg object-contain portrait:w-16"
        />
        <div className="flex grow flex-wrap gap-1 *:grow *:px-2">
          <SmallButton onClick={() => adjust({ turns: (turns + 1) % 4 })}>
            <RotateCwIcon /> Turn
          </SmallButton>
          <SmallButton disabled={!crop} onClick={() => adjust({ crop: null })}>
            No Crop
          </SmallButton>
          <SmallButton aria-expanded={showsEdges} onClick={() => setShowsEdges(!showsEdges)}>
            Edges
          </SmallButton>
          {shown !== "rebuilt" && photo.report?.offers.trim && (
            <SmallButton disabled={!trimming} onClick={() => trimming && inHand.change(trimming)}>
              <CropIcon /> {trimming ? "Trim the Border" : "Border Trimmed"}
            </SmallButton>
          )}
        </div>
      </ControlRow>
      {showsEdges && (
        <div className="grid text-sm portrait:[&_label]:w-28">
          <TrimFields {...cropping} />
        </div>
      )}
    </Panel>
  );
}
