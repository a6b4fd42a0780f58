"use client";

import { clsx } from "clsx";
import { RotateCwIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { Moment, Person, RestorationThumbnail } from "@/components/admin/parts/cells";
import {
  ChoiceFilter,
  FilterBar,
  SearchFilter,
  TextFilter,
} from "@/components/admin/parts/filters";
import { PagedTable } from "@/components/admin/parts/paged-table";
import { StatusBadge } from "@/components/processing/status-badge";
import { SelectAll, SelectBox } from "@/components/selection/select-box";
import { Badge } from "@/components/ui/notice";
import { useFilteredReport } from "@/lib/client/admin/office-queries";
import { api } from "@/lib/client/api/api";
import { type Picker, usePicker } from "@/lib/client/selection/use-picker";
import { idsOf } from "@/lib/domain/lists";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import { formatDollars } from "@/lib/domain/money/money";
import type { AdminRestoration } from "@/lib/domain/replies/admin-records";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { withChange } from "@/lib/domain/selection/selection";
import { MODE_LABELS, STATUS_CHOICES } from "./labels";
import { ManyRestorations } from "./many-restorations";
import { RestorationActions } from "./restoration-actions";
import { VerdictLine } from "./verdict";

function StatusCell({ photo }: { photo: AdminRestoration }): ReactElement {
  const isArtistsTurn = photo.mode === "human" && isUnfinished(photo.status);
  const whyNotQueued = photo.isOwnerActive ? "Address not confirmed" : "Customer deactivated";
  return (
    <div className="flex flex-col items-start gap-1">
      <StatusBadge photo={photo} />
      <VerdictLine photo={photo} />
      {photo.humanRestoredFileName && (
        <Badge tone="good" className="text-xs xl:whitespace-nowrap">
          Human Result Uploaded
        </Badge>
      )}
      {isArtistsTurn && (
        <span className="text-muted text-xs">
          {photo.dueAt ? (photo.artist ?? "Unclaimed") : whyNotQueued}
          {photo.isAwaitingAnswer && ", waiting for an answer"}
        </span>
      )}
      {photo.status === "error" && (
        <ActionButton
          act={() => api("POST /admin/restorations/{id}/retry", { id: photo.id })}
          doneMessage="The restoration is queued again."
        >
          <RotateCwIcon /> Retry
        </ActionButton>
      )}
    </div>
  );
}

function PhotoCell({ photo, picker }: { photo: AdminRestoration; picker: Picker }): ReactElement {
  return (
    <span className="flex items-center gap-2 lg:w-36 xl:w-44">
      <span className="relative">
        <SelectBox picker={picker} id={photo.id} name={photo.originalFileName} coversPicture />
        <RestorationThumbnail photo={photo} />
      </span>
      <span className="min-w-0">
        <span className="line-clamp-3 wrap-anywhere">{photo.originalFileName}</span>
        {photo.mode === "human" && (
          <span className="text-muted text-xs">Job {jobNumber(photo.id)}</span>
        )}
      </span>
    </span>
  );
}

const COLUMNS: Record<string, (photo: AdminRestoration) => ReactNode> = {
  User: ({ user }) => (
    <span className="block lg:w-28 xl:w-44">
      <Person person={user} />
    </span>
  ),
  Status: (photo) => <StatusCell photo={photo} />,
  Mode: ({ mode }) => MODE_LABELS[mode],
  Note: ({ restorationNote }) => (
    <span className="line-clamp-3 wrap-anywhere">{restorationNote ?? "–"}</span>
  ),
  Price: ({ price, amountPaid, isPaid }) => (
    <>
      {formatDollars(amountPaid ?? price)}{" "}
      <span className={clsx("lg:block", isPaid ? "text-good font-semibold" : "text-muted")}>
        {isPaid ? "Paid" : "Unpaid"}
      </span>
    </>
  ),
  Created: ({ createdAt }) => (
    <span className="block lg:w-20">
      <Moment at={createdAt} />
    </span>
  ),
  Actions: (photo) => <RestorationActions photo={photo} />,
};

export function RestorationsScreen(): ReactElement {
  const rows = useFilteredReport("GET /admin/restorations").data?.restorations ?? [];
  const [tickedIds, setTickedIds] = useState<string[]>([]);
  // Only rows on screen count, so nothing is done to a customer's photo unseen.
  const selected = rows.filter(({ id }) => tickedIds.includes(id));
  const picker = usePicker(
    {
      ids: idsOf(selected),
      change: (ids, isSelected) => setTickedIds(withChange(idsOf(selected), ids, isSelected)),
    },
    idsOf(rows),
  );

  return (
    <>
      <FilterBar>
        <SearchFilter placeholder="File, customer, email or job number" />
        <ChoiceFilter label="Status" name="status" choices={STATUS_CHOICES} />
        <ChoiceFilter label="Mode" name="mode" choices={MODE_LABELS} />
        <ChoiceFilter label="Payment" name="isPaid" choices={{ true: "Paid", false: "Unpaid" }} />
        <ChoiceFilter
          label="Due"
          name="isOverdue"
          choices={{ true: "Overdue", false: "On time" }}
        />
        <TextFilter label="User ID" name="userId" />
      </FilterBar>
      {rows.length > 1 && (
        <SelectAll selection={picker} ids={idsOf(rows)} where="on this page" isSpeltOut />
      )}
      <ManyRestorations selection={picker} selected={selected} />
      <PagedTable
        label="Restorations"
        endpoint="GET /admin/restorations"
        rowsOf={(list) => list.restorations}
        columns={{ Photo: (photo) => <PhotoCell photo={photo} picker={picker} />, ...COLUMNS }}
        emptyText="No restorations found"
        errorTitle="Error Loading Restorations"
      />
    </>
  );
}
