import type { ReactElement, ReactNode } from "react";
import { SelectAll, SelectBox } from "@/components/selection/select-box";
import { nameOf } from "@/lib/client/albums/album-pictures";
import type { Picker } from "@/lib/client/selection/use-picker";
import { idsOf } from "@/lib/domain/lists";
import type { BatchWork } from "@/lib/domain/replies/many";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Need, NeedGroup } from "@/lib/domain/selection/needs";
import { ArtistLink } from "./artist-link";
import { NEED_TEXTS } from "./need-texts";
import { PhotoTile } from "./photo-tile";

/** The tiles that a phone shows without scrolling. */
const FIRST_TILES = 4;

interface NeedSectionProps extends NeedGroup {
  isFirst: boolean;
  /** Absent for an admin who is looking at a customer's photos. */
  picker?: Picker;
  work?: BatchWork;
  onOpen(photo: Restoration): void;
  /** The group's own next step. */
  children: ReactNode;
}

export const headingIdOf = (need: Need): string => `need-${need}`;

export function NeedSection(props: NeedSectionProps): ReactElement {
  const { need, photos, isFirst, picker, work, onOpen, children } = props;
  const { title, hint } = NEED_TEXTS[need];
  return (
    <section aria-labelledby={headingIdOf(need)} className="flex flex-col gap-2">
      <div>
        <div className="flex items-center justify-between gap-x-5 sm:justify-start">
          <h2
            id={headingIdOf(need)}
            tabIndex={-1}
            className="scroll-mt-4 text-lg outline-none sm:text-xl"
          >
            {title} ({photos.length})
          </h2>
          {picker && <SelectAll selection={picker} ids={idsOf(photos)} where={`in ${title}`} />}
        </div>
        <p className="text-muted text-sm">{hint}</p>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">{children}</div>
      <ul className="-mx-1 grid grid-cols-2 gap-1 sm:grid-cols-4 lg:grid-cols-6">
        {photos.map((photo, index) => (
          <li
            key={photo.id}
            className="has-checked:border-brand has-checked:bg-brand-soft relative min-w-0 rounded-xl border-2 border-transparent p-1"
          >
            {picker && <SelectBox picker={picker} id={photo.id} name={nameOf(photo)} />}
            <PhotoTile
              photo={photo}
              hasRebuildFailed={work?.failedRebuildIds.includes(photo.id) ?? false}
              isEager={isFirst && index < FIRST_TILES}
              onOpen={onOpen}
            />
            <ArtistLink job={work?.artistJobs.find(({ photoId }) => photoId === photo.id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
