import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { ClientsScreen } from "@/components/admin/clients/clients-screen";

export const metadata: Metadata = { title: "Clients" };

export default officePage(
  ClientsScreen,
  "Clients",
  "Prepare a client's photos yourself, and send her one link to pick and pay.",
);
