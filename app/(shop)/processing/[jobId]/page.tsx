import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ProcessingScreen } from "@/components/processing/processing-screen";
import { requireUserOrGuest } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Processing" };

export default async function ProcessingPage({
  params,
}: PageProps<"/processing/[jobId]">): Promise<ReactElement> {
  await requireUserOrGuest();
  return <ProcessingScreen id={(await params).jobId} />;
}
