import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { AdminTabs } from "@/components/admin/admin-tabs";
import { QueueScreen } from "@/components/artist/queue-screen";
import { PageHeading } from "@/components/ui/page-states";
import { TextLink } from "@/components/ui/text-link";
import { canDoArtistWork } from "@/lib/domain/users/users";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Work Queue" };

export default async function WorkQueuePage(): Promise<ReactElement> {
  const { role } = await requireUser();
  if (!canDoArtistWork(role)) redirect("/");
  return (
    <>
      {role === "admin" && <AdminTabs />}
      <PageHeading title="Work Queue">
        The job that is due first stands at the top.{" "}
        <TextLink href="/artist/statement">See your statement</TextLink>
      </PageHeading>
      <QueueScreen />
    </>
  );
}
