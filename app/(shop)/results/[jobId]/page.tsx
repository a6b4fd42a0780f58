import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ResultsScreen } from "@/components/results/results-screen";
import { WhenReady } from "@/components/ui/when-ready";
import { requireUserOrGuest } from "@/lib/http/page-guards";
import { getBatch } from "@/lib/use-cases/photos/get-photos";
import { getBatchWork } from "@/lib/use-cases/studio/get-batch-work";

export const metadata: Metadata = { title: "Your restoration" };

export default async function ResultsPage({
  params,
}: PageProps<"/results/[jobId]">): Promise<ReactElement> {
  const caller = await requireUserOrGuest();
  const id = (await params).jobId;
  // After a failure the browser asks again, and shows the error if it lasts.
  const sent = await getBatch(caller, id).catch(() => undefined);
  const sentWork =
    sent && sent.length > 1 ? await getBatchWork(caller, id).catch(() => undefined) : undefined;
  return (
    <WhenReady>
      <ResultsScreen id={id} sent={sent} sentWork={sentWork} />
    </WhenReady>
  );
}
