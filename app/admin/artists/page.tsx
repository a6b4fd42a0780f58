import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { ArtistsPayScreen } from "@/components/admin/money/artists-pay-screen";

export const metadata: Metadata = { title: "Artists' Pay" };

export default function ArtistsPayPage(): ReactElement {
  return (
    <OfficePage
      title="Artists' Pay"
      intro="An artist earns their rate with the first proof of a job, whether or not it is bought."
    >
      <ArtistsPayScreen />
    </OfficePage>
  );
}
