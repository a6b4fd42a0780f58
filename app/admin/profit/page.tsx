import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { ProfitScreen } from "@/components/admin/money/profit-screen";

export const metadata: Metadata = { title: "Profit" };

export default officePage(
  ProfitScreen,
  "Profit",
  "What is left after card fees, the lab, artists, generative requests and ads. Hosting is not counted.",
);
