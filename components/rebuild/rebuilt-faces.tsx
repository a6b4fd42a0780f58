"use client";

import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { rebuiltFaceUrl } from "@/lib/client/studio/rebuild-queries";
import { WHY_NOT_PUT_BACK } from "@/lib/domain/rebuild/findings";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { RebuildTry } from "@/lib/domain/replies/rebuild";
import type { Studio } from "@/lib/domain/replies/studio";

const SIDES = [
  { side: "before", name: "Your print" },
  { side: "generated", name: "The AI's" },
  { side: "after", name: "Ours" },
] as const;
/** With more, the slider would lie below the screen that shows them. */
const FACES_AT_FIRST = 2;

export function RebuiltFaces({
  photo,
  studio,
  shown,
}: {
  photo: Restoration;
  studio: Studio;
  shown: RebuildTry;
}): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const faces = showsAll ? shown.faces : shown.faces.slice(0, FACES_AT_FIRST);
  return (
    <>
      <ul className="space-y-2 empty:hidden">
        {faces.map(({ outcome }, index) => (
          <li key={index}>
            <div className="grid max-w-[30rem] grid-cols-3 gap-1">
              {SIDES.map(({ side, name }) => (
                <figure key={side}>
                  <img
                    src={rebuiltFaceUrl(photo, studio, index + 1, side)}
                    alt={`Face ${index + 1}: ${name}`}
                    loading="lazy"
                    className="bg-mat aspect-square w-full rounded-lg"
                  />
                  <figcaption className="text-muted text-center text-sm">{name}</figcaption>
                </figure>
              ))}
            </div>
            {outcome !== "put_back" && (
              <p className="text-sm font-semibold">{WHY_NOT_PUT_BACK[outcome]}</p>
            )}
          </li>
        ))}
      </ul>
      {shown.faces.length > FACES_AT_FIRST && (
        <SmallButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show Fewer Faces" : `Show All ${shown.faces.length} Faces`}
        </SmallButton>
      )}
    </>
  );
}
