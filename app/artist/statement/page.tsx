import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { AdminTabs } from "@/components/admin/admin-tabs";
import { StatementScreen } from "@/components/admin/money/statement-screen";
import { PageHeading } from "@/components/ui/page-states";
import { canDoArtistWork } from "@/lib/domain/users/users";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Statement" };

export default async function StatementPage(): Promise<ReactElement> {
  const { role } = await requireUser();
  if (!canDoArtistWork(role)) redirect("/");
  return (
    <>
      {role === "admin" && <AdminTabs />}
      <PageHeading title="Statement">
        A job is paid once, with its first proof, whether or not it is bought.
      </PageHeading>
      <StatementScreen />
    </>
  );
}
