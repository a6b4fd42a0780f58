"use client";

import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useStudioChange } from "@/lib/client/studio-queries";
import type { EditsInHand } from "@/lib/client/use-edits";
import { HOSTED_EDITS, HOSTED_TOOLS, type HostedTool } from "@/lib/domain/studio/hosted";
import type { HostedState } from "@/lib/domain/studio/studio";
import { CheckField } from "./check-field";

const TOOL_TEXTS: Record<HostedTool, { name: string; promise: string; toggle: string }> = {
  rebuild: {
    name: "Rebuild Missing Parts",
    promise:
      "It guesses what was there. We take its work only inside large losses and your Mend strokes.",
    toggle: "Use the rebuilt parts",
  },
  colourise: {
    name: "Colorize",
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
}: HostedToolsProps & { tool: HostedTool }): ReactElement {
  const call = useStudioChange<{ tool: HostedTool }>(photoId, "POST", "hosted");
  const { name, promise, toggle } = TOOL_TEXTS[tool];
  const { status, message, hasResult } = hosted.tools[tool];
  const [awaitsSave, setAwaitsSave] = useState(false);
  const isBusy = awaitsSave || call.isPending || status === "working";
  const problem = call.error?.message ?? message;

  // Pressing the button can itself start a save, by leaving the slider. Disabled, it would lose
  // that press, so it waits instead.
  async function start(): Promise<void> {
    onUse(tool);
    setAwaitsSave(true);
    await inHand.whenSent();
    call.mutate({ tool });
    setAwaitsSave(false);
  }

  return (
    <div className="space-y-2">
      <Button
        variant="secondary"
        size="small"
        isBusy={isBusy}
        disabled={hosted.needsVerifiedEmail}
        onClick={() => void start()}
      >
        {name}
      </Button>
      <p className="text-muted text-sm">
        {isBusy ? `Waiting for ${hosted.provider}. This can take a minute.` : promise}
      </p>
      {problem && !isBusy && <Notice tone="warn">{problem}</Notice>}
      {hasResult && (
        <CheckField
          label={toggle}
          isChecked={inHand.edits[HOSTED_EDITS[tool]]}
          onChange={(isOn) => inHand.change({ [HOSTED_EDITS[tool]]: isOn })}
        />
      )}
    </div>
  );
}

export function HostedTools(props: HostedToolsProps): ReactElement {
  const { provider, needsVerifiedEmail } = props.hosted;
  return (
    <section aria-label="Generative help" className="border-line space-y-3 border-t pt-4">
      <h3 className="text-xl">Generative help</h3>
      <p>
        These two tools send a copy of your photo to {provider}. Nothing is sent until you press
        one.
      </p>
      {needsVerifiedEmail && <Notice>Please verify your email address to use them.</Notice>}
      <div className="grid gap-4 sm:grid-cols-2">
        {HOSTED_TOOLS.map((tool) => (
          <HostedToolRow key={tool} tool={tool} {...props} />
        ))}
      </div>
    </section>
  );
}
