"use client";

import type { ReactElement, ReactNode } from "react";
import { Moment, Person } from "@/components/admin/parts/cells";
import {
  ChoiceFilter,
  ExportButton,
  FilterBar,
  SearchFilter,
} from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { Badge } from "@/components/ui/notice";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import type { AdminUser } from "@/lib/domain/replies/admin-records";
import { PROVIDER_LABELS, ROLE_LABELS, roleLabelOf } from "@/lib/domain/users/users";
import { UserActions } from "./user-actions";

const COLUMNS: Record<string, (user: AdminUser) => ReactNode> = {
  User: (user) => <Person person={user} />,
  Role: ({ role }) => <Badge tone={role === "user" ? "plain" : "warn"}>{roleLabelOf(role)}</Badge>,
  Status: ({ isActive }) => (
    <Badge tone={isActive ? "good" : "bad"}>{isActive ? "Active" : "Inactive"}</Badge>
  ),
  Provider: ({ provider }) => PROVIDER_LABELS[provider],
  Photos: ({ restorationCount }) => formatCount(restorationCount),
  Revenue: ({ totalRevenue }) => formatDollars(totalRevenue),
  Joined: ({ createdAt }) => <Moment at={createdAt} />,
  Actions: (user) => <UserActions user={user} />,
};

export function UsersScreen(): ReactElement {
  return (
    <>
      <FilterBar actions={<ExportButton file="users" />}>
        <SearchFilter placeholder="Name or email" />
        <ChoiceFilter label="Role" name="role" choices={ROLE_LABELS} />
        <ChoiceFilter
          label="Status"
          name="isActive"
          choices={{ true: "Active", false: "Inactive" }}
        />
        <ChoiceFilter label="Login Provider" name="provider" choices={PROVIDER_LABELS} />
      </FilterBar>
      <PagedTable
        label="Users"
        endpoint="GET /admin/users"
        rowsOf={(list) => list.users}
        columns={COLUMNS}
        emptyText="No users found"
        errorTitle="Error Loading Users"
      />
    </>
  );
}
