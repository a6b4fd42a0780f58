import { type ReactElement, useId } from "react";
import { SmallButton } from "@/components/ui/button";
import { Slider } from "@/components/ui/slider";
import { cutOfCrop, MAX_STRAIGHTEN_DEGREES, turnCrop, wholeCrop } from "@/lib/domain/prepare/crop";
import { cutSize } from "@/lib/domain/prepare/cuts";
import { type CropProps, CropStage } from "./crop-stage";
import { ToolLayout } from "./stage";
import { TurnButtons } from "./turn-buttons";

export function CropTool(props: CropProps): ReactElement {
  const { inspection, crop, onChange } = props;
  const sliderId = useId();
  const { width, height } = cutSize(cutOfCrop(crop, inspection), inspection);
  return (
    <ToolLayout stage={<CropStage {...props} />}>
      <p>Drag the frame around the part you want restored.</p>
      <TurnButtons onTurn={(quarter) => onChange(turnCrop(crop, quarter))} />
      <div>
        <p className="flex justify-between font-semibold">
          <label htmlFor={sliderId}>Straighten</label>
          <span>{crop.angle.toFixed(1)}°</span>
        </p>
        <Slider
          id={sliderId}
          className="h-10"
          min={-MAX_STRAIGHTEN_DEGREES}
          max={MAX_STRAIGHTEN_DEGREES}
          step={0.1}
          value={crop.angle}
          aria-valuetext={`${crop.angle} degrees`}
          onChange={(angle) => onChange({ ...crop, angle })}
        />
      </div>
      <div className="flex items-center justify-between gap-2">
        <p className="text-muted text-sm">
          {width} × {height} pixels
        </p>
        <SmallButton onClick={() => onChange(wholeCrop(inspection))}>Reset</SmallButton>
      </div>
    </ToolLayout>
  );
}
