import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { SuccessScreen } from "@/components/checkout/success-screen";
import { requireUser } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";

export const metadata: Metadata = { title: "Your payment" };

export default async function CheckoutSuccessPage({
  searchParams,
}: PageProps<"/checkout/success">): Promise<ReactElement> {
  await requireUser();
  const { session_id: sessionId } = await readPageQuery(searchParams);
  if (!sessionId) redirect("/orders");
  return <SuccessScreen sessionId={sessionId} />;
}
