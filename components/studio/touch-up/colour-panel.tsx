"use client";

import { type ReactElement, useState } from "react";
import { longSideOf } from "@/lib/domain/size";
import { SmallButton } from "@/components/ui/button";
import { MAX_COLOUR_HINTS, TOO_MANY_HINTS } from "@/lib/domain/studio/edits";
import { BrushCanvas } from "./brush-canvas";
import { ControlRow, Panel, type PanelProps, wholeUrl } from "./panel";
import { SettledField } from "./range-field";

/** Muted, as dyes look in a photo. */
const SWATCHES = {
  Red: "#a8343a",
  Pink: "#d98c9c",
  Yellow: "#d6b549",
  Green: "#4f7d4a",
  Blue: "#3f66a8",
  Purple: "#71508f",
  Brown: "#7a5638",
  Gray: "#808080",
};

export function ColourPanel(props: PanelProps): ReactElement {
  const { photo, inHand } = props;
  const { colourHints, addedColour } = inHand.edits;
  const [colour, setColour] = useState(SWATCHES.Blue);
  const radius = Math.ceil(longSideOf(photo) / 90);
  const isFull = colourHints.length >= MAX_COLOUR_HINTS;

  const picture = (
    <BrushCanvas
      photo={photo}
      src={wholeUrl(props, "colour")}
      look="stage"
      turns={inHand.edits.turns}
      hint={isFull ? TOO_MANY_HINTS : "Was her dress blue? Pick a color, then tap it."}
      brush={isFull ? null : "keep"}
      radius={radius}
      isTapping
      shownStrokes={[]}
      onStroke={({ points: [[x, y]] }) => inHand.addHint({ x, y, colour })}
    >
      {colourHints.map((hint, index) => (
        <circle
          key={index}
          cx={hint.x}
          cy={hint.y}
          r={radius}
          fill={hint.colour}
          stroke="white"
          strokeWidth={radius / 3}
        />
      ))}
    </BrushCanvas>
  );
  return (
    <Panel picture={picture}>
      <div
        role="group"
        aria-label="Color to add"
        className="flex items-center justify-between gap-1 pt-1 landscape:flex-wrap landscape:justify-start landscape:gap-2"
      >
        {Object.entries(SWATCHES).map(([name, swatch]) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            aria-pressed={swatch === colour}
            onClick={() => setColour(swatch)}
            style={{ background: swatch }}
            className="ring-ink aspect-square w-9 rounded-full ring-offset-2 aria-pressed:ring-3"
          />
        ))}
        <input
          type="color"
          aria-label="Another color"
          value={colour}
          onChange={(event) => setColour(event.target.value)}
          className="h-9 w-9 min-w-0"
        />
      </div>
      <ControlRow>
        <SettledField
          label="Strength"
          value={addedColour}
          onChange={(strength) => inHand.change({ addedColour: strength })}
        />
        <SmallButton
          disabled={colourHints.length === 0}
          onClick={() => inHand.change({ removeHints: colourHints })}
        >
          Remove Mine
        </SmallButton>
      </ControlRow>
    </Panel>
  );
}
