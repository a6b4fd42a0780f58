import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Wizard } from "@/components/upload/wizard";
import { requireUser } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Restore your photos" };

export default async function UploadPage({ searchParams }: PageProps<"/">): Promise<ReactElement> {
  if ((await requireUser()).role === "artist") redirect("/artist");
  const { step, restorationId } = await readPageQuery(searchParams);
  // With no batch to add, the payment step is the checkout of whatever the cart holds.
  if (step === "payment" && !restorationId) redirect("/checkout");
  return <Wizard />;
}
