import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ResultsScreen } from "@/components/results/results-screen";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Your restoration" };

export default async function ResultsPage({
  params,
}: PageProps<"/results/[jobId]">): Promise<ReactElement> {
  await requireUser();
  return <ResultsScreen id={(await params).jobId} />;
}
