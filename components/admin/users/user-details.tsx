"use client";

import type { ReactElement, ReactNode } from "react";
import { Moment } from "@/components/admin/parts/cells";
import { Facts } from "@/components/admin/parts/panel";
import { RecentRestorations } from "@/components/admin/restorations/recent-restorations";
import { ButtonLink } from "@/components/ui/button";
import { Modal, ModalActions } from "@/components/ui/modal";
import { QueryView } from "@/components/ui/query-view";
import { useAdminReport } from "@/lib/client/admin/office-queries";
import { formatDollars } from "@/lib/domain/money/money";
import { countOf } from "@/lib/domain/plural";
import type { UserDetails } from "@/lib/domain/replies/admin-records";
import { SOURCE_LABELS } from "@/lib/domain/marketing/tracking";
import { fullName, PROVIDER_LABELS, roleLabelOf } from "@/lib/domain/users/users";

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="min-w-0 space-y-2">
      <h3 className="text-lg">{title}</h3>
      {children}
    </section>
  );
}

const yesOrNo = (answer: boolean): string => (answer ? "Yes" : "No");

function Details({ user }: { user: UserDetails }): ReactElement {
  return (
    <>
      <div className="grid gap-5 md:grid-cols-2">
        <Part title="Personal Information">
          <Facts
            facts={{
              Name: fullName(user),
              Email: user.email,
              "Email confirmed": yesOrNo(user.isEmailVerified),
              "User ID": user.id,
            }}
          />
        </Part>
        <Part title="Account Information">
          <Facts
            facts={{
              Role: roleLabelOf(user.role),
              Status: user.isActive ? "Active" : "Inactive",
              "Login provider": PROVIDER_LABELS[user.provider],
              "Has a password": yesOrNo(user.hasPassword),
              "Google ID": user.googleId,
              Joined: <Moment at={user.createdAt} />,
              Updated: <Moment at={user.updatedAt} />,
              Revenue: `${formatDollars(user.totalRevenue)} from ${countOf(user.orderCount, "order")}`,
            }}
          />
        </Part>
      </div>
      <Part title="Tracking Data">
        <Facts facts={{ "Counted as": SOURCE_LABELS[user.source], ...user.tracking }} />
      </Part>
      <Part title="Recent Restorations">
        <RecentRestorations photos={user.restorations} />
      </Part>
      <ModalActions>
        <ButtonLink href={`/admin/restorations?userId=${user.id}`} variant="secondary">
          All Restorations ({user.restorationCount})
        </ButtonLink>
        <ButtonLink href={`/admin/orders?userId=${user.id}`} variant="secondary">
          All Orders
        </ButtonLink>
      </ModalActions>
    </>
  );
}

export function UserDetailsDialog({ id, onClose }: { id: string; onClose(): void }): ReactElement {
  const details = useAdminReport("GET /admin/users/{id}", { id });
  return (
    <Modal title="User Details" className="max-w-3xl" onClose={onClose}>
      <QueryView query={details} errorTitle="Error Loading User">
        {(user) => <Details user={user} />}
      </QueryView>
    </Modal>
  );
}
