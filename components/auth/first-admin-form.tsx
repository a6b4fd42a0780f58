"use client";

import type { ReactElement } from "react";
import { api, reloadAt } from "@/lib/client/api/api";
import type { NewAccount } from "@/lib/domain/schemas/account";
import { AuthCard } from "./auth-card";
import { NewAccountForm } from "./new-account-form";

export function FirstAdminForm({ token }: { token: string }): ReactElement {
  async function create(account: NewAccount): Promise<void> {
    await api("POST /auth/setup", { body: { ...account, token } });
    reloadAt("/admin");
  }

  return (
    <AuthCard
      title="Create the first admin"
      intro="This link works once. Restarting the shop prints a new one."
    >
      <NewAccountForm submitLabel="Create Admin" create={create} />
    </AuthCard>
  );
}
