"use client";

import type { ReactElement } from "react";
import { Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { Segmented } from "@/components/ui/segmented";
import { TickBox } from "@/components/ui/tick-box";
import { beforeUrl, previewSize, previewUrl } from "@/lib/client/studio/studio-queries";
import { adjusting, type Adjustments, adjustmentsFor } from "@/lib/domain/studio/adjustments";
import { Panel, type PanelProps } from "./panel";
import { SettledField } from "./range-field";

const TONES = { own: "As Restored", neutral: "Black & White", sepia: "Sepia" };

export function LightPanel(props: PanelProps): ReactElement {
  const { photo, studio, inHand, showsOriginal, shown } = props;
  const { edits, change } = inHand;
  const adjustments = adjustmentsFor(shown, edits);
  const adjust = (adjusted: Partial<Adjustments>): void => change(adjusting(shown, adjusted));
  const picture = (
    <ZoomFrame
      label="Photo to adjust"
      hint={
        shown === "rebuilt"
          ? "These change only the Rebuilt version."
          : "These leave the Repaired version as it is."
      }
      size={previewSize(photo, studio, shown)}
      maxHeight="var(--picture-height)"
    >
      {(viewport) => (
        <Layer viewport={viewport}>
          <img
            src={
              showsOriginal
                ? beforeUrl(photo, studio, shown, "web")
                : previewUrl(photo, studio, shown)
            }
            alt="Your photo with its adjustments"
          />
        </Layer>
      )}
    </ZoomFrame>
  );
  return (
    <Panel {...props} picture={picture}>
      <SettledField
        label="Brightness"
        min={-100}
        value={adjustments.brightness}
        onChange={(brightness) => adjust({ brightness })}
      />
      <SettledField
        label="Warmth"
        min={-100}
        value={adjustments.warmth}
        onChange={(warmth) => adjust({ warmth })}
      />
      <Segmented
        label="Tone"
        choices={shown === "rebuilt" ? { ...TONES, own: "As Rebuilt" } : TONES}
        value={adjustments.tone}
        onChange={(tone) => adjust({ tone })}
      />
      {shown !== "rebuilt" && photo.report?.offers.evenBackdrop && (
        <TickBox
          label="Even the backdrop"
          checked={edits.isBackdropEvened}
          onTick={(isBackdropEvened) => change({ isBackdropEvened })}
        />
      )}
      {shown !== "rebuilt" && (
        <TickBox
          label="This scan is a negative"
          checked={edits.isNegative ?? photo.report?.colour.wasNegative ?? false}
          onTick={(isNegative) => change({ isNegative })}
        />
      )}
    </Panel>
  );
}
