"use client";

import { useSearchParams } from "next/navigation";
import type { ReactElement } from "react";
import { ProcessingScreen } from "@/components/processing/processing-screen";
import { ResultsScreen } from "@/components/results/results-screen";
import { useBatchUpload } from "@/lib/client/use-batch-upload";
import { useSelection } from "@/lib/client/use-selection";
import { ModeStep } from "./mode-step";
import { PaymentStep } from "./payment-step";
import { UploadStep } from "./upload-step";
import { WizardProgress } from "./wizard-progress";

const STEP_BY_NAME: Partial<Record<string, number>> = { processing: 3, payment: 5 };

/** The step lives in the address, so Back and a reload both land where the customer expects. */
function go(query: Record<string, string>, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", `/?${new URLSearchParams(query)}`);
  scrollTo(0, 0);
}

export function Wizard(): ReactElement {
  const query = useSearchParams();
  const selection = useSelection();
  const upload = useBatchUpload();

  const restorationId = query.get("restorationId");
  const stepName = query.get("step") ?? "";
  const isChoosingMode = stepName === "mode" && selection.photos.length > 0;
  const step = restorationId ? (STEP_BY_NAME[stepName] ?? 4) : isChoosingMode ? 2 : 1;

  function onUploaded(firstId: string): void {
    go({ restorationId: firstId, step: "processing" }, "replaceState");
    selection.clear();
    upload.reset();
  }

  function renderBatchStep(id: string): ReactElement {
    const showPreview = (): void => go({ restorationId: id }, "replaceState");
    if (step === 3) return <ProcessingScreen id={id} onComplete={showPreview} />;
    if (step === 5) return <PaymentStep id={id} onDone={showPreview} />;
    return (
      <ResultsScreen
        id={id}
        onPurchase={() => go({ restorationId: id, step: "payment" })}
        onNotReady={() => go({ restorationId: id, step: "processing" }, "replaceState")}
      />
    );
  }

  return (
    <>
      {step < 5 && <WizardProgress step={step} />}
      {step === 1 && (
        <UploadStep
          selection={selection}
          canPrepare={({ id }) => !upload.isRunning && !upload.transfers[id]?.mayHaveArrived}
          onContinue={() => go({ step: "mode" })}
        />
      )}
      {step === 2 && (
        <ModeStep
          photos={selection.photos}
          upload={upload}
          onBack={() => history.back()}
          onUploaded={onUploaded}
        />
      )}
      {restorationId && renderBatchStep(restorationId)}
    </>
  );
}
