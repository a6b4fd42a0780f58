import type { Metadata } from "next";
import type { ReactElement } from "react";
import { OfficePage } from "@/app/admin/office-page";
import { UsersScreen } from "@/components/admin/users/users-screen";

export const metadata: Metadata = { title: "User Management" };

export default function UsersPage(): ReactElement {
  return (
    <OfficePage title="User Management">
      <UsersScreen />
    </OfficePage>
  );
}
