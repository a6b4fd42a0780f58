import { PackageIcon } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { MessageView } from "@/components/ui/page-states";
import { getShopInfo } from "@/lib/use-cases/shop/get-shop-info";

export const metadata: Metadata = { title: "Test parcel" };

export default async function TestTrackingPage({
  params,
}: PageProps<"/test-tracking/[number]">): Promise<ReactElement> {
  if (!(await getShopInfo()).hasTestLab) notFound();
  return (
    <MessageView
      icon={<PackageIcon />}
      title={`Parcel ${(await params).number}`}
      actions={<ButtonLink href="/orders">Back to My Orders</ButtonLink>}
    >
      This parcel comes from the test lab, so nothing is really on its way. In a live shop this link
      opens the carrier&apos;s tracking page.
    </MessageView>
  );
}
