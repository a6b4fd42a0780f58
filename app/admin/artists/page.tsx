import type { Metadata } from "next";
import { officePage } from "@/app/admin/office-page";
import { ArtistsPayScreen } from "@/components/admin/money/artists-pay-screen";

export const metadata: Metadata = { title: "Artists' Pay" };

export default officePage(
  ArtistsPayScreen,
  "Artists' Pay",
  "An artist earns their rate with the first proof of a job, whether or not it is bought.",
);
