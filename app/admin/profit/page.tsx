import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ProfitScreen } from "@/components/admin/money/profit-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Profit" };

export default async function ProfitPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Profit">
        What is left after card fees, the lab, artists, generative requests and ads. Hosting is not
        counted.
      </PageHeading>
      <ProfitScreen />
    </>
  );
}
