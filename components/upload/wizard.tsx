"use client";

import { useSearchParams } from "next/navigation";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { ProcessingScreen } from "@/components/processing/processing-screen";
import { Notice } from "@/components/ui/notice";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/page-states";
import { useTray } from "@/lib/client/upload/tray-store";
import { useProposals } from "@/lib/client/upload/use-proposals";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { ForClientNotice } from "./for-client-notice";
import { LostPhotosNotice } from "./lost-photos-notice";
import { ModeStep } from "./mode-step";
import { SendingProgress } from "./sending-progress";
import { UploadStep } from "./upload-step";
import { WizardProgress } from "./wizard-progress";

const ResultsScreen = sectionOnDemand(
  async () => (await import("@/components/results/results-screen")).ResultsScreen,
);
const PaymentStep = sectionOnDemand(async () => (await import("./payment-step")).PaymentStep);

const STEP_BY_NAME: Partial<Record<string, number>> = { processing: 3, payment: 5 };

/** The step lives in the address, so Back and a reload both land where the customer expects. */
function go(query: Record<string, string>, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", `/?${new URLSearchParams(query)}`);
  scrollTo(0, 0);
}

export function Wizard(): ReactElement {
  const query = useSearchParams();
  const tray = useTray();
  useProposals(tray);
  const [paidId, setPaidId] = useState<string>();

  const restorationId = query.get("restorationId");
  const stepName = query.get("step") ?? "";
  const isChoosingMode = stepName === "mode" || tray.isSending;
  const step = restorationId ? (STEP_BY_NAME[stepName] ?? 4) : isChoosingMode ? 2 : 1;
  const hasPhotos = tray.photos.length > 0;

  // If the address kept its step without any photo, the first one chosen would skip ahead.
  function leaveEmptyModeStep(): void {
    // Just after an upload, `query` still lags behind the address.
    if (new URLSearchParams(location.search).get("step") === "mode") go({}, "replaceState");
  }
  useTimeout(leaveEmptyModeStep, step === 2 && !hasPhotos && !tray.isRecovering ? 0 : null);
  // A customer who comes back to an upload must stay with it if it fails.
  useTimeout(
    () => go({ step: "mode" }, "replaceState"),
    step === 2 && stepName !== "mode" ? 0 : null,
  );

  // The button that was pressed is gone, so the focus starts again from the top of the new step.
  const top = useRef<HTMLDivElement>(null);
  const lastStep = useRef(step);
  useEffect(() => {
    if (step !== lastStep.current) top.current?.focus({ preventScroll: true });
    lastStep.current = step;
  }, [step]);

  function renderBatchStep(id: string): ReactElement {
    const showPreview = (): void => go({ restorationId: id }, "replaceState");
    if (step === 3) return <ProcessingScreen id={id} onComplete={showPreview} />;
    if (step === 5)
      return (
        <PaymentStep
          id={id}
          add={query.get("add")}
          onAdded={() => go({ restorationId: id, step: "payment", add: "none" }, "replaceState")}
          onPaid={() => {
            setPaidId(id);
            showPreview();
          }}
          onBack={showPreview}
        />
      );
    return (
      <ResultsScreen
        id={id}
        onPurchase={() => go({ restorationId: id, step: "payment", add: "none" })}
        onNotReady={() => go({ restorationId: id, step: "processing" }, "replaceState")}
      />
    );
  }

  return (
    <div ref={top} tabIndex={-1} className="outline-none">
      {step < 5 && <WizardProgress step={step} />}
      {step < 3 && <ForClientNotice tray={tray} />}
      {step < 3 && tray.hasLostPhotos && <LostPhotosNotice className="mb-5" />}
      {step === 1 && <UploadStep tray={tray} onContinue={() => go({ step: "mode" })} />}
      {step === 2 && !hasPhotos && <Loading />}
      {step === 2 && hasPhotos && (
        <ModeStep
          tray={tray}
          onBack={() => go({}, "replaceState")}
          onSent={(id) => go({ restorationId: id, step: "processing" }, "replaceState")}
          onOpen={(id) => go({ restorationId: id })}
        />
      )}
      {step > 2 && tray.isSending && (
        <div className="card mb-5 space-y-3">
          <SendingProgress tray={tray} />
        </div>
      )}
      {step === 4 && paidId === restorationId && (
        <Notice tone="good" className="mb-5">
          Payment successful. Your photos are ready to download.
        </Notice>
      )}
      {restorationId && renderBatchStep(restorationId)}
    </div>
  );
}
