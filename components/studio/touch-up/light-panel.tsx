"use client";

import { type ReactElement, useState } from "react";
import { Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { Segmented } from "@/components/ui/segmented";
import { beforeUrl, previewSize, previewUrl } from "@/lib/client/studio/studio-queries";
import { adjusting, type Adjustments, adjustmentsFor } from "@/lib/domain/studio/adjustments";
import { Panel, type PanelProps } from "./panel";
import { SettledField } from "./range-field";

const TONES = { own: "As Restored", neutral: "Black & White", sepia: "Sepia" };
const SETTINGS = { brightness: "Brightness", warmth: "Warmth", tone: "Tone" };

export function LightPanel(props: PanelProps): ReactElement {
  const { photo, studio, inHand, showsOriginal, shown } = props;
  const { edits, change } = inHand;
  const adjustments = adjustmentsFor(shown, edits);
  const adjust = (adjusted: Partial<Adjustments>): void => change(adjusting(shown, adjusted));
  const [setting, setSetting] = useState("brightness");
  const picture = (
    <ZoomFrame
      label="Photo to adjust"
      hint={
        shown === "rebuilt"
          ? "These change only the Rebuilt version."
          : "These change every version but Repaired."
      }
      size={previewSize(photo, studio, shown)}
      look="stage"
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
    <Panel picture={picture}>
      <Segmented<string>
        label="What to adjust"
        className="flex-wrap"
        choices={shown === "rebuilt" ? SETTINGS : { ...SETTINGS, correction: "Fading" }}
        value={setting}
        onChange={setSetting}
      />
      <div className="grid min-h-11 items-center text-sm">
        {(setting === "brightness" || setting === "warmth") && (
          <SettledField
            key={setting}
            label={SETTINGS[setting]}
            min={-100}
            value={adjustments[setting]}
            onChange={(value) => adjust({ [setting]: value })}
          />
        )}
        {setting === "tone" && (
          <Segmented
            label="Tones"
            className="flex-wrap"
            choices={shown === "rebuilt" ? { ...TONES, own: "As Rebuilt" } : TONES}
            value={adjustments.tone}
            onChange={(tone) => adjust({ tone })}
          />
        )}
        {setting === "correction" && (
          <SettledField
            label="Color correction"
            value={edits.colourStrength}
            onChange={(colourStrength) => change({ colourStrength })}
          />
        )}
      </div>
    </Panel>
  );
}
