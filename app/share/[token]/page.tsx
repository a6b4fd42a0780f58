import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { StartLink } from "@/components/layout/start-link";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { CompareSlider } from "@/components/studio/viewer/compare-slider";
import { PageHeading } from "@/components/ui/page-states";
import { getSharedPhoto } from "@/lib/use-cases/studio/get-shared-photo";

export const metadata: Metadata = {
  title: "A restored photo",
  robots: { index: false, follow: false, noimageindex: true },
  // The address is the secret, so it must not travel on to other sites.
  referrer: "no-referrer",
};

export default async function SharePage({
  params,
}: PageProps<"/share/[token]">): Promise<ReactElement> {
  const { token } = await params;
  const photo = await getSharedPhoto(token);
  if (!photo) notFound();

  return (
    <>
      <PageHeading title="A Photo, Restored">
        Someone wanted you to see this, before and after.
      </PageHeading>
      <section aria-label="The photo" className="card space-y-2 p-3 sm:p-3">
        <GeneratedBadge picture={{ ...photo, rebuild: photo.isRebuilt }} />
        <CompareSlider
          before={`/api/share/${token}/before?state=${photo.version}`}
          after={`/api/share/${token}/after?state=${photo.version}`}
          size={photo}
        />
      </section>
      <p className="mt-6 text-center">
        <StartLink variant="secondary">Restore a Photo of Your Own</StartLink>
      </p>
    </>
  );
}
