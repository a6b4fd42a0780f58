import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { RequestScreen } from "@/components/admin/support/request-screen";

export const metadata: Metadata = { title: "Support Request" };

export default async function SupportRequestPage({
  params,
}: PageProps<"/admin/support/[id]">): Promise<ReactElement> {
  return (
    <OfficePage title="Support Request">
      <RequestScreen id={(await params).id} />
    </OfficePage>
  );
}
