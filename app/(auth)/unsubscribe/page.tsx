import type { Metadata } from "next";
import type { ReactElement } from "react";
import { UnsubscribeForm } from "@/components/auth/unsubscribe-form";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Stop reminders", robots: { index: false } };

export default async function UnsubscribePage({
  searchParams,
}: PageProps<"/unsubscribe">): Promise<ReactElement> {
  const { token = "" } = await readPageQuery(searchParams);
  return <UnsubscribeForm token={token} />;
}
