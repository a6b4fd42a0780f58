"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { FilterBar, TextFilter } from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { SmallButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { toast } from "@/lib/client/ui/toast";
import type { CouponState } from "@/lib/domain/money/coupons";
import { formatDollars } from "@/lib/domain/money/money";
import { formatCount } from "@/lib/domain/numbers";
import type { Coupon } from "@/lib/domain/replies/money";
import { formatUtcDate } from "@/lib/domain/time";
import { CouponDialog } from "./coupon-dialog";

const STATE_LABELS: Record<CouponState, string> = {
  live: "Live",
  off: "Switched off",
  early: "Not started",
  ended: "Ended",
  used_up: "Used up",
};

function describeDays({ firstDay, lastDay }: Coupon): string {
  const days = [
    firstDay && `From ${formatUtcDate(firstDay)}`,
    lastDay && `Until ${formatUtcDate(lastDay)}`,
  ];
  return days.filter(Boolean).join(". ") || "Always";
}

function describeUses({ uses, held, maxUses }: Coupon): string {
  const limit = maxUses === null ? "" : ` of ${formatCount(maxUses)}`;
  return `${formatCount(uses)}${limit}${held > 0 ? `, and ${held} in checkout` : ""}`;
}

async function copyLink({ link }: Coupon): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast.success("The link is copied.");
  } catch {
    toast.error("Your browser would not copy it. Please select the link and copy it yourself.");
  }
}

export function CouponsScreen(): ReactElement {
  const [dialog, setDialog] = useState<{ coupon?: Coupon } | null>(null);
  const columns: Record<string, (coupon: Coupon) => ReactNode> = {
    Code: ({ code, state }) => (
      <>
        <strong className="block">{code}</strong>
        <Badge tone={state === "live" ? "good" : "plain"}>{STATE_LABELS[state]}</Badge>
      </>
    ),
    Offer: ({ description }) => description,
    Valid: describeDays,
    Uses: describeUses,
    Given: ({ given }) => formatDollars(given),
    Link: ({ link }) => <span className="wrap-anywhere select-all">{link}</span>,
    Actions: (coupon) => (
      <div className="flex flex-wrap gap-2">
        <SmallButton aria-label={`Copy Link of ${coupon.code}`} onClick={() => copyLink(coupon)}>
          Copy Link
        </SmallButton>
        <SmallButton aria-label={`Edit ${coupon.code}`} onClick={() => setDialog({ coupon })}>
          Edit
        </SmallButton>
      </div>
    ),
  };

  return (
    <>
      <FilterBar
        actions={
          <SmallButton variant="primary" onClick={() => setDialog({})}>
            New Coupon
          </SmallButton>
        }
      >
        <TextFilter label="Search codes" name="search" className="col-span-2" />
      </FilterBar>
      <PagedTable
        label="Coupons"
        endpoint="GET /admin/coupons"
        rowsOf={(page) => page.coupons}
        columns={columns}
        emptyText="No coupons found"
        errorTitle="Error Loading Coupons"
      />
      {dialog && <CouponDialog coupon={dialog.coupon} onClose={() => setDialog(null)} />}
    </>
  );
}
