import type { ReactNode } from "react";
import { faceUrl } from "@/lib/client/studio/studio-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import { MAX_FACES_SHOWN } from "@/lib/domain/results/report";

const SIDES = { before: "Before", after: "After" };

export function FacePairs({ photo }: { photo: Restoration }): ReactNode {
  const faces = photo.report?.faces.slice(0, MAX_FACES_SHOWN) ?? [];
  if (faces.length === 0) return null;
  return (
    <ul className="grid gap-3 min-[30rem]:grid-cols-2 lg:grid-cols-4">
      {faces.map((_, index) => (
        <li key={index} className="grid max-w-80 grid-cols-2 gap-1">
          {(["before", "after"] as const).map((side) => (
            <figure key={side}>
              <img
                src={faceUrl(photo, index + 1, side)}
                alt={`Face ${index + 1}, ${side}`}
                loading="lazy"
                fetchPriority="low"
                className="bg-mat aspect-square w-full rounded-lg"
              />
              <figcaption className="text-muted text-center text-sm">{SIDES[side]}</figcaption>
            </figure>
          ))}
        </li>
      ))}
    </ul>
  );
}
