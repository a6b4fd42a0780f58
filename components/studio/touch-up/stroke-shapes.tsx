// What is drawn over the photo, in its pixels.
import { type ReactElement, useId } from "react";
import { type Alignment, sourceOf } from "@/lib/domain/studio/copy-source";
import type { Brush, Point, Stroke } from "@/lib/domain/studio/edits";

const BRUSH_COLOURS: Record<Brush, string> = { mend: "#ff1493", keep: "#00c2ff", copy: "#ffc400" };

type Path = Pick<Stroke, "radius" | "points">;

function Line({ radius, points, colour }: Path & { colour: string }): ReactElement {
  return (
    <path
      d={`M${points[0]}L${points.join("L")}`}
      stroke={colour}
      strokeWidth={2 * radius}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}

export function StrokeLine({ brush, radius, points }: Stroke): ReactElement {
  return (
    <g opacity={0.5}>
      <Line radius={radius} points={points} colour={BRUSH_COLOURS[brush]} />
    </g>
  );
}

/** Edged in black, so that it shows on any picture. */
function Outline({ d, colour }: { d: string; colour: string }): ReactElement {
  return (
    <>
      <path d={d} stroke="black" strokeWidth={4} vectorEffect="non-scaling-stroke" />
      <path d={d} stroke={colour} strokeWidth={2} vectorEffect="non-scaling-stroke" />
    </>
  );
}

interface RingProps {
  centre: Point;
  radius: number;
}

function circle({ centre: [x, y], radius }: RingProps): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

export function BrushRing(ring: RingProps): ReactElement {
  return <Outline d={circle(ring)} colour="white" />;
}

/** With cross hairs outside it, since a small ring is hard to find. */
export function SourceRing(ring: RingProps & { hairLength: number }): ReactElement {
  const {
    centre: [x, y],
    radius,
    hairLength,
  } = ring;
  const hairs = [-1, 1].map(
    (way) =>
      `M${x + way * radius} ${y}h${way * hairLength}M${x} ${y + way * radius}v${way * hairLength}`,
  );
  return (
    <g data-testid="copy-source">
      <Outline d={circle(ring) + hairs.join("")} colour={BRUSH_COLOURS.copy} />
    </g>
  );
}

/** What a Copy stroke will bring, before it has taken on its new tone. */
export function CopiedPicture({
  src,
  ...stroke
}: Alignment & Path & { src: string }): ReactElement {
  const id = useId();
  const [x, y] = sourceOf(stroke, [0, 0]);
  return (
    <>
      <mask id={id} maskUnits="userSpaceOnUse" x={0} y={0} width="100%" height="100%">
        <Line {...stroke} colour="white" />
      </mask>
      <g mask={`url(#${id})`}>
        <image
          href={src}
          width="100%"
          height="100%"
          preserveAspectRatio="none"
          transform={`scale(${stroke.isMirrored ? -1 : 1} 1) translate(${-x} ${-y})`}
        />
      </g>
    </>
  );
}
