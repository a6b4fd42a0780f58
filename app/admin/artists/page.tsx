import type { Metadata } from "next";
import type { ReactElement } from "react";
import { ArtistsPayScreen } from "@/components/admin/money/artists-pay-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Artists' Pay" };

export default async function ArtistsPayPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="Artists' Pay">
        An artist earns their rate with the first proof of a job, whether or not it is bought.
      </PageHeading>
      <ArtistsPayScreen />
    </>
  );
}
