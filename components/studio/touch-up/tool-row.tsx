import {
  BrushIcon,
  CircleHelpIcon,
  CropIcon,
  EllipsisIcon,
  EraserIcon,
  type LucideIcon,
  PaletteIcon,
  StampIcon,
  SunIcon,
} from "lucide-react";
import type { ComponentProps, ReactElement } from "react";

const TOOLS = {
  check: { label: "Check", Icon: CircleHelpIcon },
  mend: { label: "Mend", Icon: BrushIcon },
  copy: { label: "Copy", Icon: StampIcon },
  keep: { label: "Keep", Icon: EraserIcon },
  crop: { label: "Crop", Icon: CropIcon },
  light: { label: "Light", Icon: SunIcon },
  colour: { label: "Color", Icon: PaletteIcon },
};
export type TouchUpTool = keyof typeof TOOLS;

interface ToolRowProps {
  tools: TouchUpTool[];
  chosen: TouchUpTool;
  onChoose(tool: TouchUpTool): void;
  onMore?(): void;
}

function ToolButton({
  label,
  Icon,
  ...button
}: ComponentProps<"button"> & { label: string; Icon: LucideIcon }): ReactElement {
  return (
    <button
      type="button"
      className="aria-pressed:bg-ink flex max-h-20 max-w-24 min-w-0 flex-1 flex-col items-center justify-center rounded-lg text-xs leading-tight font-semibold -outline-offset-3 aria-pressed:text-white portrait:h-12 landscape:w-14"
      {...button}
    >
      <Icon className="size-5 shrink-0" /> {label}
    </button>
  );
}

/** Along the foot of an upright screen, and down the side of a sideways one. */
export function ToolRow({ tools, chosen, onChoose, onMore }: ToolRowProps): ReactElement {
  return (
    <div
      role="group"
      aria-label="Tool"
      className="bg-mat flex min-h-0 justify-center p-0.5 [grid-area:tools] landscape:flex-col"
    >
      {tools.map((tool) => (
        <ToolButton
          key={tool}
          {...TOOLS[tool]}
          aria-pressed={tool === chosen}
          onClick={() => onChoose(tool)}
        />
      ))}
      {onMore && (
        <ToolButton label="More" Icon={EllipsisIcon} aria-haspopup="dialog" onClick={onMore} />
      )}
    </div>
  );
}
