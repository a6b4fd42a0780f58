import type { Metadata } from "next";
import type { ReactElement } from "react";
import { UsersScreen } from "@/components/admin/users/users-screen";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "User Management" };

export default async function UsersPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title="User Management" />
      <UsersScreen />
    </>
  );
}
