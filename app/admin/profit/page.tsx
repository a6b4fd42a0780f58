import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { ProfitScreen } from "@/components/admin/money/profit-screen";

export const metadata: Metadata = { title: "Profit" };

export default function ProfitPage(): ReactElement {
  return (
    <OfficePage
      title="Profit"
      intro="What is left after card fees, the lab, artists, generative requests and ads. Hosting is not counted."
    >
      <ProfitScreen />
    </OfficePage>
  );
}
