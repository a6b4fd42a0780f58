import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { RestorationsScreen } from "@/components/admin/restorations/restorations-screen";

export const metadata: Metadata = { title: "Restoration Management" };

export default officePage(RestorationsScreen, "Restoration Management");
