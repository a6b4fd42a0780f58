import type { ReactElement } from "react";
import { type Closable, Modal } from "@/components/ui/modal";
import { TickBox } from "@/components/ui/tick-box";
import { STROKE_LIMITS } from "@/lib/domain/studio/stroke-limits";
import type { PanelProps } from "./panel";
import type { RepairView } from "./repair-panel";
import { StartOver } from "./start-over";

interface MoreSettingsProps extends PanelProps {
  view: RepairView;
  onView(view: RepairView): void;
}

/** What few photos need. */
export function MoreSettings(props: Closable<MoreSettingsProps>): ReactElement {
  const { photo, studio, inHand, view, onView, onClose } = props;
  const { edits, change } = inHand;
  return (
    <Modal title="More Settings" isSelfSaving closesOnTapBeside onClose={onClose}>
      {photo.report?.offers.evenBackdrop && (
        <TickBox
          label="Even the backdrop"
          checked={edits.isBackdropEvened}
          onTick={(isBackdropEvened) => change({ isBackdropEvened })}
        />
      )}
      <TickBox
        label="This scan is a negative"
        checked={edits.isNegative ?? photo.report?.colour.wasNegative ?? false}
        onTick={(isNegative) => change({ isNegative })}
      />
      {studio.touchUp.hasPastedParts && (
        <TickBox
          label="Keep what a generative AI added"
          checked={edits.keepsPastedParts}
          onTick={(keepsPastedParts) => change({ keepsPastedParts })}
        />
      )}
      <TickBox
        label={`Show my strokes (${edits.strokes.length} of ${STROKE_LIMITS.strokes})`}
        checked={view.showsStrokes}
        onTick={(showsStrokes) => onView({ ...view, showsStrokes })}
      />
      <TickBox
        label="Show the Repaired version while I paint"
        checked={view.showsRepaired}
        onTick={(showsRepaired) => onView({ ...view, showsRepaired })}
      />
      <StartOver inHand={inHand} onDone={onClose} />
    </Modal>
  );
}
