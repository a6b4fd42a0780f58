import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { Wizard } from "@/components/upload/wizard";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Restore your photos" };

export default async function UploadPage(): Promise<ReactElement> {
  if ((await requireUser()).role === "artist") redirect("/artist");
  return <Wizard />;
}
