import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { Badge } from "@/components/ui/notice";
import { Thumbnail } from "@/components/ui/thumbnail";
import { resultUrl } from "@/lib/client/api/picture-urls";
import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, defaultOption, type ResultOption } from "@/lib/domain/results/options";

interface OptionCardProps {
  photo: Restoration;
  option: ResultOption;
  isShown: boolean;
  onShow(): void;
  children: ReactNode;
}

export function OptionCard({
  photo,
  option,
  isShown,
  onShow,
  children,
}: OptionCardProps): ReactElement {
  const { name, promise } = OPTION_DETAILS[option];
  const size = photo.resultSizes[option];
  const isRuined = photo.report?.verdict.state === "needs_artist";
  const recommended =
    isRuined && photo.resultSizes.rebuilt ? "rebuilt" : defaultOption(photo.mode, "screen");
  return (
    <li
      aria-label={name}
      className={clsx(
        "card flex flex-col justify-between gap-3 border-2 p-3 sm:p-3",
        isShown && "border-brand",
      )}
    >
      <button
        type="button"
        aria-pressed={isShown}
        onClick={onShow}
        className="flex gap-3 rounded-lg text-left"
      >
        <Thumbnail
          sources={[resultUrl(photo, option, { size: "thumb" })]}
          alt=""
          className="size-24"
        />
        <span className="flex flex-col items-start">
          <span className="font-serif text-xl font-semibold">{name}</span>
          <span className="text-sm">{promise}</span>
          {option === recommended && <Badge tone="good">Recommended</Badge>}
          <GeneratedBadge picture={size} />
          {size && (
            <span className="text-muted text-sm">
              {size.width} × {size.height} pixels
            </span>
          )}
        </span>
      </button>
      {children}
    </li>
  );
}
