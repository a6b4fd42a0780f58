import { type ReactElement, useState } from "react";
import type { Size } from "@/lib/domain/size";
import { largestRadius } from "@/lib/domain/studio/stroke-limits";
import { RangeField } from "./range-field";

/** The slider's steps are even in ratio, since most marks need a small brush. */
const BRUSH_STEPS = 20;
const SMALLEST_BRUSH_SHARE = 1 / 40;

/** The brush's radius in the picture's pixels, and the slider that sets it. */
export function useBrushSize(picture: Size): [number, ReactElement] {
  const [step, setStep] = useState(11);
  const radius = Math.max(
    1,
    Math.round(largestRadius(picture) * SMALLEST_BRUSH_SHARE ** (1 - step / BRUSH_STEPS)),
  );
  const field = (
    <RangeField
      label="Brush size"
      reading={`${2 * radius} pixels`}
      min={0}
      max={BRUSH_STEPS}
      value={step}
      onChange={setStep}
    />
  );
  return [radius, field];
}
