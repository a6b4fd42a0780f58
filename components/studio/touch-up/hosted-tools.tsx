"use client";

import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { TickBox } from "@/components/ui/tick-box";
import {
  type HostedProgress,
  useHostedProgress,
  useHostedRequest,
} from "@/lib/client/studio/hosted-queries";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import type { EditsInHand } from "@/lib/client/studio/use-edits";
import type { HostedState } from "@/lib/domain/replies/studio";
import { HOSTED_EDITS, type HostedTool, TOOL_NAMES } from "@/lib/domain/studio/hosted";

const TOOL_TEXTS: Record<HostedTool, { promise: string; toggle: string }> = {
  rebuild: {
    promise:
      "It guesses what was there. We take its work only where your print is damaged, and in your Mend strokes.",
    toggle: "Use the rebuilt parts",
  },
  colourise: {
    promise:
      "It guesses the colors. We take only those, so every line and face stays ours, and label them as added.",
    toggle: "Use the added color",
  },
};

interface HostedToolsProps {
  photoId: string;
  hosted: HostedState;
  inHand: EditsInHand;
  onUse(tool: HostedTool): void;
}

function HostedToolRow({
  photoId,
  hosted,
  inHand,
  onUse,
  tool,
  isBusy,
  problem,
}: HostedToolsProps & HostedProgress): ReactElement {
  const ask = useHostedRequest(photoId, inHand.save);
  const { promise, toggle } = TOOL_TEXTS[tool];

  return (
    <div className="space-y-2">
      <SmallButton
        isBusy={isBusy}
        disabled={hosted.needsVerifiedEmail}
        onClick={() => {
          onUse(tool);
          ask(tool);
        }}
      >
        {TOOL_NAMES[tool]}
      </SmallButton>
      <p className="text-muted text-sm">
        {isBusy ? `Waiting for ${hosted.provider}. This can take a minute.` : promise}
      </p>
      {problem && <Notice tone="warn">{problem.message}</Notice>}
      {hosted.tools[tool].hasResult && (
        <TickBox
          label={toggle}
          checked={inHand.edits[HOSTED_EDITS[tool]]}
          onTick={(isOn) => inHand.change({ [HOSTED_EDITS[tool]]: isOn })}
        />
      )}
    </div>
  );
}

export function HostedTools(props: HostedToolsProps): ReactElement {
  const { provider, needsVerifiedEmail } = props.hosted;
  const step = useIsGuest() ? "create a free account" : "verify your email address";
  const tools = useHostedProgress(props.photoId, props.hosted);
  return (
    <section aria-label="Generative help" className="border-line space-y-3 border-t pt-4">
      <h3 className="text-xl">Generative help</h3>
      <p className="text-sm">
        These two tools send a copy of your photo to {provider}. Nothing is sent until you press
        one.
      </p>
      {needsVerifiedEmail && <Notice>Please {step} to use them.</Notice>}
      <div className="space-y-4">
        {tools.map((progress) => (
          <HostedToolRow key={progress.tool} {...progress} {...props} />
        ))}
      </div>
    </section>
  );
}
