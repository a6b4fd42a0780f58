import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Receipt } from "@/components/orders/receipt";
import { getSettings } from "@/lib/env";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Receipt" };

export default async function ReceiptPage({
  params,
}: PageProps<"/orders/[id]">): Promise<ReactElement> {
  await requireUser();
  const { businessName, businessAddress, supportEmail } = getSettings().shop;
  const seller = [businessName, businessAddress, supportEmail].filter((line) => line !== null);
  return (
    <div className="mx-auto max-w-3xl">
      <Receipt id={(await params).id} seller={seller} />
    </div>
  );
}
