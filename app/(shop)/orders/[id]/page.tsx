import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Receipt } from "@/components/orders/receipt";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Receipt" };

export default async function ReceiptPage({
  params,
}: PageProps<"/orders/[id]">): Promise<ReactElement> {
  await requireUser();
  return (
    <div className="mx-auto max-w-3xl">
      <Receipt id={(await params).id} />
    </div>
  );
}
