"use client";

import type { ReactElement } from "react";
import { Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { Segmented } from "@/components/ui/segmented";
import { TickBox } from "@/components/ui/tick-box";
import { beforeUrl, previewSize, previewUrl } from "@/lib/client/studio/studio-queries";
import { Panel, type PanelProps } from "./panel";
import { SettledField } from "./range-field";

const TONES = { own: "As Restored", neutral: "Black & White", sepia: "Sepia" };

export function LightPanel(props: PanelProps): ReactElement {
  const { photo, studio, inHand, showsOriginal, shown } = props;
  const { edits, change } = inHand;
  const picture = (
    <ZoomFrame
      label="Photo to adjust"
      hint="These leave the Repaired version as it is."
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
        value={edits.brightness}
        onChange={(brightness) => change({ brightness })}
      />
      <SettledField
        label="Warmth"
        min={-100}
        value={edits.warmth}
        onChange={(warmth) => change({ warmth })}
      />
      <Segmented
        label="Tone"
        choices={TONES}
        value={edits.tone}
        onChange={(tone) => change({ tone })}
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
