"use client";

import { type ComponentType, type ReactElement, useState } from "react";
import { Moment } from "@/components/admin/parts/cells";
import { EmptyText, Facts, Panel } from "@/components/admin/parts/panel";
import { OfflineBadge, OrderStatusBadge } from "@/components/orders/order-card";
import { Button, ButtonLink, SmallButton, SmallButtonLink } from "@/components/ui/button";
import { PageHeading } from "@/components/ui/page-states";
import { QueryView } from "@/components/ui/query-view";
import { TextLink } from "@/components/ui/text-link";
import { useOfficeData } from "@/lib/client/admin/office-queries";
import { isForSale } from "@/lib/client/cart/cart-queries";
import { isUnfinished } from "@/lib/domain/photos/photos";
import type { ClientBatchDetails } from "@/lib/domain/replies/clients";
import type { Restoration } from "@/lib/domain/replies/photos";
import {
  AddressDialog,
  type BatchDialogProps,
  DeleteDialog,
  PriceDialog,
  SendDialog,
  TakeBackDialog,
} from "./batch-dialogs";
import { BatchPhotos, pageOf } from "./batch-photos";
import { describePrice } from "./labels";
import { PaymentDialog } from "./payment-dialog";

const DIALOGS = {
  send: SendDialog,
  payment: PaymentDialog,
  price: PriceDialog,
  address: AddressDialog,
  takeBack: TakeBackDialog,
  delete: DeleteDialog,
} satisfies Record<string, ComponentType<BatchDialogProps>>;
type DialogName = keyof typeof DIALOGS;

interface PartProps {
  batch: ClientBatchDetails;
  onOpen(dialog: DialogName): void;
}

function isBeingRestored({ mode, status }: Restoration): boolean {
  return mode === "ai" && isUnfinished(status);
}

function NextSteps({ batch, onOpen }: PartProps): ReactElement {
  const { id, photos, sentAt } = batch;
  const unsent = photos.find((photo) => photo.preparedForBatchId && photo.status !== "error");
  const isBusy = photos.some((photo) => photo.preparedForBatchId && isBeingRestored(photo));
  return (
    <div className="mb-5 flex flex-wrap gap-3">
      {unsent && (
        <>
          <Button disabled={isBusy} onClick={() => onOpen("send")}>
            {isBusy ? "Still Restoring..." : "Send to the Client"}
          </Button>
          <ButtonLink variant="secondary" href={pageOf(unsent)}>
            Check and Touch Up
          </ButtonLink>
        </>
      )}
      {photos.some(isForSale) && (
        <Button variant={unsent ? "secondary" : "primary"} onClick={() => onOpen("payment")}>
          Record a Payment
        </Button>
      )}
      {sentAt && !unsent && (
        <Button variant="secondary" onClick={() => onOpen("send")}>
          Send the Link Again
        </Button>
      )}
      <ButtonLink variant={unsent || sentAt ? "secondary" : "primary"} href={`/?client=${id}`}>
        Add Photos
      </ButtonLink>
    </div>
  );
}

function Terms({ batch, onOpen }: PartProps): ReactElement {
  const { id, sentAt, paidCount, photoCount } = batch;
  return (
    <Panel title="Details">
      <Facts
        facts={{
          Price: describePrice(batch),
          "Link sent": sentAt ? <Moment at={sentAt} /> : "Not yet",
          Photos: `${paidCount} of ${photoCount} paid`,
        }}
      />
      <div className="flex flex-wrap gap-2">
        <SmallButton onClick={() => onOpen("price")}>Set the Price</SmallButton>
        {paidCount === 0 && (
          <SmallButton onClick={() => onOpen("address")}>Correct the Address</SmallButton>
        )}
        {paidCount === 0 && sentAt && (
          <SmallButton onClick={() => onOpen("takeBack")}>Take Back</SmallButton>
        )}
        {!sentAt && <SmallButton onClick={() => onOpen("delete")}>Delete</SmallButton>}
        <SmallButtonLink href={`/admin/audit?subjectId=${id}`}>Who Did What</SmallButtonLink>
      </div>
    </Panel>
  );
}

function Payments({ orders }: Pick<ClientBatchDetails, "orders">): ReactElement {
  return (
    <Panel title="Payments">
      <ul className="space-y-3">
        {orders.map(({ id, number, status, offlineMethod }) => (
          <li key={id} className="flex flex-wrap items-center gap-2">
            <TextLink href={`/admin/orders/${id}`}>Order {number}</TextLink>
            <OrderStatusBadge status={status} />
            <OfflineBadge offlineMethod={offlineMethod} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function BatchView({ batch }: { batch: ClientBatchDetails }): ReactElement {
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <>
      <PageHeading title="Client's Batch">
        <span className="wrap-anywhere">{batch.email}</span>
      </PageHeading>
      <NextSteps batch={batch} onOpen={setDialog} />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_2fr]">
        <div className="min-w-0 space-y-5">
          <Terms batch={batch} onOpen={setDialog} />
          {batch.orders.length > 0 && <Payments orders={batch.orders} />}
        </div>
        <Panel title="Photos">
          {batch.photos.length > 0 ? (
            <BatchPhotos batch={batch} />
          ) : (
            <EmptyText>No photos yet</EmptyText>
          )}
        </Panel>
      </div>
      {Dialog && <Dialog batch={batch} onClose={() => setDialog(null)} />}
    </>
  );
}

export function BatchScreen({ id }: { id: string }): ReactElement {
  const query = useOfficeData(
    ({ photos }: ClientBatchDetails) => photos.some(isBeingRestored),
    "GET /admin/clients/{id}",
    { id },
  );
  return (
    <QueryView
      query={query}
      errorTitle="Error Loading the Batch"
      wayOut={<ButtonLink href="/admin/clients">See All Clients</ButtonLink>}
    >
      {(batch) => <BatchView batch={batch} />}
    </QueryView>
  );
}
