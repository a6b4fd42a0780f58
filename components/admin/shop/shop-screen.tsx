"use client";

import type { ReactElement } from "react";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/admin/office-queries";
import { ExamplesPanel } from "./examples-panel";
import { LaunchChecklist } from "./launch-checklist";
import { LogoPanel } from "./logo-panel";
import { ProfileForm } from "./profile-form";

export function ShopScreen(): ReactElement {
  const profile = useAdminReport("GET /admin/shop");
  return (
    <QueryView query={profile} errorTitle="Error Loading Your Shop">
      {(data) => (
        <div className="grid items-start gap-5 lg:grid-cols-2">
          <div className="min-w-0 space-y-5">
            <ProfileForm profile={data} />
            <LogoPanel logo={data.logo} />
            <ExamplesPanel examples={data.examples} />
          </div>
          <LaunchChecklist />
        </div>
      )}
    </QueryView>
  );
}
