import type { ReactElement } from "react";
import {
  type Crop,
  degreesOf,
  type Frame,
  frameOf,
  moveFrame,
  turnedSize,
} from "@/lib/domain/prepare/crop";
import type { Point } from "@/lib/domain/prepare/geometry";
import type { Inspection } from "@/lib/domain/replies/photos";
import { Handle, KEYBOARD_HINT_ID, percent } from "./handle";
import { Stage } from "./stage";
import { useDrag } from "./use-drag";

const HANDLES: { label: string; across?: "left" | "right"; down?: "top" | "bottom" }[] = [
  { label: "Top left corner", across: "left", down: "top" },
  { label: "Top edge", down: "top" },
  { label: "Top right corner", across: "right", down: "top" },
  { label: "Right edge", across: "right" },
  { label: "Bottom right corner", across: "right", down: "bottom" },
  { label: "Bottom edge", down: "bottom" },
  { label: "Bottom left corner", across: "left", down: "bottom" },
  { label: "Left edge", across: "left" },
];

export interface CropProps {
  inspection: Inspection;
  crop: Crop;
  onChange(crop: Crop): void;
}

export function CropStage({ inspection, crop, onChange }: CropProps): ReactElement {
  const view = turnedSize(crop, inspection);
  const frame = frameOf(crop, inspection);
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const toStage = (x: number, y: number): Point => ({
    x: x / view.width + 0.5,
    y: y / view.height + 0.5,
  });
  const fromStage = ({ x, y }: Point): Point => ({
    x: (x - 0.5) * view.width,
    y: (y - 0.5) * view.height,
  });
  const move = (edges: Partial<Frame>): void => onChange(moveFrame(crop, inspection, edges));

  const origin = toStage(frame.left, frame.top);
  const dragFrame = useDrag(origin, (to) => {
    const { x, y } = fromStage(to);
    move({ left: x, top: y, right: x + width, bottom: y + height });
  });
  const place = {
    left: percent(origin.x),
    top: percent(origin.y),
    width: percent(width / view.width),
    height: percent(height / view.height),
  };

  return (
    <Stage size={view}>
      <div className="absolute inset-0 overflow-hidden">
        <img
          src={inspection.picture}
          alt="Your photo"
          draggable={false}
          className="absolute top-1/2 left-1/2 max-w-none -translate-1/2"
          style={{
            width: `${(100 * inspection.width) / view.width}%`,
            rotate: `${degreesOf(crop)}deg`,
          }}
        />
        <div className="shadow-ink/65 absolute shadow-[0_0_0_100vmax]" style={place} />
      </div>
      <button
        {...dragFrame}
        aria-label="Move the frame"
        aria-describedby={KEYBOARD_HINT_ID}
        // It can cover the picture, so a swipe up or down scrolls until it has been tapped or moved.
        className="absolute grid cursor-move! touch-pan-y grid-cols-3 border border-white outline-amber-400 focus:touch-none focus:border-amber-400"
        style={place}
      >
        {Array.from({ length: 9 }, (_, cell) => (
          <span key={cell} className="border-[0.5px] border-white/45" />
        ))}
      </button>
      {HANDLES.map(({ label, across, down }) => (
        <Handle
          key={label}
          label={label}
          at={toStage(
            across ? frame[across] : frame.left + width / 2,
            down ? frame[down] : frame.top + height / 2,
          )}
          onMove={(to) => {
            const { x, y } = fromStage(to);
            move({ ...(across && { [across]: x }), ...(down && { [down]: y }) });
          }}
        />
      ))}
    </Stage>
  );
}
