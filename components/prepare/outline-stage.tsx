import { clsx } from "clsx";
import { type ReactElement, useState } from "react";
import { clamp } from "@/lib/domain/numbers";
import { type Cut, isLargeEnough } from "@/lib/domain/prepare/cuts";
import { centreOf, isConvex, mapQuad, type Point, scaleQuad } from "@/lib/domain/prepare/geometry";
import type { Inspection } from "@/lib/domain/replies/photos";
import { Handle, percent } from "./handle";
import { Stage } from "./stage";

const CORNER_NAMES = [
  "Top left corner",
  "Top right corner",
  "Bottom right corner",
  "Bottom left corner",
];
/** The share of the picture's longer side that the magnifier shows. */
const MAGNIFIED_SHARE = 0.08;

interface OutlineStageProps {
  inspection: Inspection;
  cuts: Cut[];
  /** The index of the cut that has the handles. */
  selected: number;
  onChange(cut: Cut): void;
  onSelect?(index: number): void;
}

function Drawing({
  inspection,
  cuts,
  selected,
  onSelect,
}: Omit<OutlineStageProps, "onChange">): ReactElement {
  return (
    <>
      <image
        href={inspection.picture}
        width={inspection.width}
        height={inspection.height}
        preserveAspectRatio="none"
      />
      {cuts.map((cut, index) => {
        const points = scaleQuad(cut, inspection)
          .map(({ x, y }) => `${x},${y}`)
          .join(" ");
        return (
          <g
            key={index}
            className={clsx("fill-transparent", onSelect && "cursor-pointer")}
            onClick={() => onSelect?.(index)}
          >
            <polygon
              points={points}
              vectorEffect="non-scaling-stroke"
              className="stroke-ink stroke-4"
            />
            <polygon
              points={points}
              vectorEffect="non-scaling-stroke"
              className={clsx("stroke-2", index === selected ? "stroke-amber-400" : "stroke-white")}
            />
          </g>
        );
      })}
    </>
  );
}

/** A finger hides the corner that it moves, so the corner is shown enlarged across the stage. */
function Magnifier({ at, ...drawing }: OutlineStageProps & { at: Point }): ReactElement {
  const { width, height } = drawing.inspection;
  const side = MAGNIFIED_SHARE * Math.max(width, height);
  return (
    <svg
      aria-hidden
      viewBox={`${at.x * width - side / 2} ${at.y * height - side / 2} ${side} ${side}`}
      className={clsx(
        "bg-ink pointer-events-none absolute size-24 rounded-full ring-3 ring-white",
        at.x < 0.5 ? "right-0" : "left-0",
        at.y < 0.5 ? "bottom-0" : "top-0",
      )}
    >
      <Drawing {...drawing} />
    </svg>
  );
}

export function OutlineStage(props: OutlineStageProps): ReactElement {
  const { inspection, cuts, selected, onChange, onSelect } = props;
  const [heldCorner, setHeldCorner] = useState<number | null>(null);
  const cut = cuts.at(selected);

  function moveCorner(from: Cut, index: number, to: Point): void {
    const place = { x: clamp(to.x, 0, 1), y: clamp(to.y, 0, 1) };
    const moved = mapQuad(from, (corner, at) => (at === index ? place : corner));
    if (isConvex(moved) && isLargeEnough(moved, inspection)) onChange(moved);
  }

  return (
    <Stage size={inspection}>
      <svg
        role="img"
        aria-label="Your picture, with the outlines to cut along"
        viewBox={`0 0 ${inspection.width} ${inspection.height}`}
        className="absolute size-full"
      >
        <Drawing {...props} />
      </svg>
      {onSelect &&
        cuts.map(centreOf).map(({ x, y }, index) => (
          <span
            key={index}
            aria-hidden
            className="bg-brand pointer-events-none absolute grid size-6 -translate-1/2 place-items-center rounded-full text-sm font-semibold text-white"
            style={{ left: percent(x), top: percent(y) }}
          >
            {index + 1}
          </span>
        ))}
      {cut?.map((corner, index) => (
        <Handle
          key={index}
          label={CORNER_NAMES[index]}
          at={corner}
          onMove={(to) => moveCorner(cut, index, to)}
          onFocus={() => setHeldCorner(index)}
          onBlur={() => setHeldCorner(null)}
        />
      ))}
      {cut && heldCorner !== null && <Magnifier {...props} at={cut[heldCorner]} />}
    </Stage>
  );
}
