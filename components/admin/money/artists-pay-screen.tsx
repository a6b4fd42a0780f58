"use client";

import { type ReactElement, useState } from "react";
import { Person } from "@/components/admin/parts/cells";
import { DataTable } from "@/components/admin/parts/data-table";
import { FilterBar } from "@/components/admin/parts/filters";
import { SmallButton, SmallButtonLink } from "@/components/ui/button";
import { ConfirmModal } from "@/components/ui/confirm-modal";
import { CancelButton, Modal } from "@/components/ui/modal";
import { Badge } from "@/components/ui/notice";
import { QueryView } from "@/components/ui/query-view";
import { TickBox } from "@/components/ui/tick-box";
import { callApi, hasCode } from "@/lib/client/api/api";
import { useFilteredReport, useOfficeCall } from "@/lib/client/admin/office-queries";
import { formatMonth } from "@/lib/domain/admin/months";
import { formatDollars } from "@/lib/domain/money/money";
import { countOf } from "@/lib/domain/plural";
import type { ArtistMonth } from "@/lib/domain/replies/money";
import { artistRateSchema } from "@/lib/domain/schemas/money";
import { fullName } from "@/lib/domain/users/users";
import { AmountField, readNumbers } from "./amount-field";
import { MonthFilter } from "./month-filter";
import { OfficeForm } from "./office-form";
import { OtherMonthsOwed } from "./other-months-owed";

interface DialogProps {
  row: ArtistMonth;
  month: string;
  onClose(): void;
}

function RateDialog({ row: { artist, rate, unpaidRates }, onClose }: DialogProps): ReactElement {
  const call = useOfficeCall();
  return (
    <Modal title={`Rate of ${fullName(artist)}`} onClose={onClose}>
      <OfficeForm
        schema={artistRateSchema}
        read={(form) => ({
          ...readNumbers(form, ["rate"]),
          correctedRates: form.getAll("correctedRates").map(Number),
        })}
        save={(body) => call("PUT /admin/artists/{id}/rate", { id: artist.id, body }).then(onClose)}
        submitLabel="Save Rate"
        otherActions={<CancelButton />}
      >
        <AmountField
          label="Dollars per job"
          name="rate"
          amount={rate}
          hint="For jobs delivered from now on, and for earlier ones that had no rate."
        />
        {unpaidRates.map((unpaid) => (
          <TickBox
            key={unpaid.rate}
            name="correctedRates"
            value={unpaid.rate}
            label={`Also correct ${countOf(unpaid.jobCount, "unpaid job")} that earned ${formatDollars(unpaid.rate)}`}
          />
        ))}
      </OfficeForm>
    </Modal>
  );
}

function PaidDialog({ row: { artist, owed }, month, onClose }: DialogProps): ReactElement {
  const call = useOfficeCall();
  // It changes only with a refusal that says so, since she may have paid what she read here.
  const [amount, setAmount] = useState(owed);

  async function showLatestAmount(): Promise<void> {
    const { artists } = await callApi("GET /admin/artists", { query: { month } });
    const latest = artists.find((row) => row.artist.id === artist.id);
    if (latest && latest.owed > 0) setAmount(latest.owed);
  }

  async function markAsPaid(): Promise<void> {
    const body = { month, expectedAmount: amount };
    try {
      await call("POST /admin/artists/{id}/paid", { id: artist.id, body });
    } catch (error) {
      if (hasCode(error, "conflict")) await showLatestAmount();
      throw error;
    }
  }

  return (
    <ConfirmModal
      title="Mark as Paid"
      confirmLabel={`I Have Paid ${formatDollars(amount)}`}
      onConfirm={markAsPaid}
      onClose={onClose}
    >
      This notes that you have paid {fullName(artist)} for {formatMonth(month)}. The shop moves no
      money, and the note cannot be undone.
    </ConfirmModal>
  );
}

function Owed(row: ArtistMonth): ReactElement {
  const { earned, owed, owedInOtherMonths } = row;
  const isOwedElsewhere = owedInOtherMonths.length > 0;
  if (earned > 0 && owed === 0 && !isOwedElsewhere) return <Badge tone="good">Paid</Badge>;
  return (
    <>
      {(owed > 0 || !isOwedElsewhere) && formatDollars(owed)}
      <OtherMonthsOwed {...row} />
    </>
  );
}

function PayTable({ month, artists }: { month: string; artists: ArtistMonth[] }): ReactElement {
  const [dialog, setDialog] = useState<{ kind: "rate" | "paid"; row: ArtistMonth } | null>(null);
  const Dialog = dialog?.kind === "rate" ? RateDialog : PaidDialog;
  return (
    <div className="card sm:p-4">
      <DataTable
        label="Artists' Pay"
        rows={artists}
        keyOf={({ artist }) => artist.id}
        emptyText="No artists yet. Give someone that role under Manage Users."
        columns={{
          Artist: ({ artist }) => <Person person={artist} />,
          Rate: ({ rate }) =>
            rate === null ? <Badge tone="warn">Not set</Badge> : formatDollars(rate),
          Jobs: ({ jobCount }) => jobCount,
          "Not bought": ({ unboughtCount }) => unboughtCount,
          Earned: ({ earned }) => formatDollars(earned),
          Owed: (row) => <Owed {...row} />,
          Actions: (row) => (
            <div className="flex flex-wrap gap-2">
              <SmallButton onClick={() => setDialog({ kind: "rate", row })}>Set Rate</SmallButton>
              <SmallButtonLink href={`/artist/statement?artistId=${row.artist.id}&month=${month}`}>
                Statement
              </SmallButtonLink>
              {row.owed > 0 && (
                <SmallButton variant="primary" onClick={() => setDialog({ kind: "paid", row })}>
                  Mark as Paid
                </SmallButton>
              )}
            </div>
          ),
        }}
      />
      {dialog && <Dialog row={dialog.row} month={month} onClose={() => setDialog(null)} />}
    </div>
  );
}

export function ArtistsPayScreen(): ReactElement {
  const report = useFilteredReport("GET /admin/artists");
  return (
    <>
      <FilterBar>
        <MonthFilter />
      </FilterBar>
      <QueryView query={report} errorTitle="Error Loading Artists' Pay">
        {({ month, artists }) => <PayTable month={month} artists={artists} />}
      </QueryView>
    </>
  );
}
