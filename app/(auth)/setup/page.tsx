import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { FirstAdminForm } from "@/components/auth/first-admin-form";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Create the first admin", robots: { index: false } };

export default async function SetupPage({
  searchParams,
}: PageProps<"/setup">): Promise<ReactElement> {
  const { token } = await readPageQuery(searchParams);
  if (!token) notFound();
  return <FirstAdminForm token={token} />;
}
