import { clsx } from "clsx";
import type { KeyboardEvent, ReactElement } from "react";
import { BareTickBox } from "@/components/ui/tick-box";
import { neighbourOf } from "@/lib/client/selection/neighbour";
import type { PhotoSelection } from "@/lib/client/selection/photo-selection";
import type { Picker } from "@/lib/client/selection/use-picker";

interface SelectBoxProps {
  picker: Picker;
  id: string;
  name: string;
  /** A tap anywhere on the picture selects it. Otherwise only its corner does. */
  coversPicture?: boolean;
}

/** Lies on a photo's picture, whose parent must be positioned. */
export function SelectBox({ picker, id, name, coversPicture }: SelectBoxProps): ReactElement {
  function move(event: KeyboardEvent<HTMLInputElement>): void {
    // With Alt or Command, the arrows are the browser's Back and Forward.
    if (event.altKey || event.metaKey || !event.key.startsWith("Arrow")) return;
    const boxes = [...document.querySelectorAll<HTMLInputElement>("input[data-selects]")];
    const next = neighbourOf(event.currentTarget, boxes, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (event.shiftKey) picker.selectRange(id, next.value);
  }

  return (
    <label
      className={clsx(
        "absolute top-0 left-0 z-10 cursor-pointer p-1.5 select-none",
        coversPicture ? "size-full" : "size-11",
      )}
    >
      <input
        type="checkbox"
        data-selects
        value={id}
        aria-label={`Select ${name}`}
        className="block size-6 cursor-pointer shadow-[0_0_0_2px_white]"
        checked={picker.ids.includes(id)}
        onChange={({ target, nativeEvent }) =>
          picker.pick(id, target.checked, (nativeEvent as MouseEvent).shiftKey)
        }
        onKeyDown={move}
      />
    </label>
  );
}

interface SelectAllProps {
  selection: PhotoSelection;
  ids: string[];
  /** Completes "Select all" for a screen reader, or for all with `isSpeltOut`. */
  where: string;
  isSpeltOut?: boolean;
}

export function SelectAll({ selection, ids, where, isSpeltOut }: SelectAllProps): ReactElement {
  const count = ids.filter((id) => selection.ids.includes(id)).length;
  const isAll = count > 0 && count === ids.length;
  return (
    <label className="flex min-h-11 shrink-0 cursor-pointer items-center gap-2 text-sm font-semibold">
      <BareTickBox
        ref={(box) => {
          if (box) box.indeterminate = count > 0 && !isAll;
        }}
        checked={isAll}
        onTick={(isTicked) => selection.change(ids, isTicked)}
      />
      <span>
        Select all <span className={isSpeltOut ? undefined : "sr-only"}>{where}</span>
      </span>
    </label>
  );
}
