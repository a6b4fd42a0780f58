import type { ReactNode } from "react";
import type { Need, NeedGroup } from "@/lib/domain/selection/needs";
import { headingIdOf } from "./need-section";
import { NEED_TEXTS } from "./need-texts";

/** Not a link to a fragment, which would put a step in Back's way. */
function jumpTo(need: Need): void {
  const heading = document.getElementById(headingIdOf(need));
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

/** To the groups after the first, which may be fifty screens down. */
export function NeedJumps({ groups }: { groups: NeedGroup[] }): ReactNode {
  if (groups.length < 2) return null;
  return (
    <nav aria-label="Groups" className="flex flex-wrap gap-1.5">
      {groups.slice(1).map(({ need, photos }) => (
        <button
          key={need}
          type="button"
          className="bg-mat hover:bg-line min-h-9 rounded-full px-3 text-sm"
          onClick={() => jumpTo(need)}
        >
          {NEED_TEXTS[need].title} <strong>{photos.length}</strong>
        </button>
      ))}
    </nav>
  );
}
