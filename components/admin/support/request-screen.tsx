"use client";

import { type ReactElement, useState } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { Moment } from "@/components/admin/parts/cells";
import { Panel } from "@/components/admin/parts/panel";
import { ButtonLink } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { QueryView } from "@/components/ui/query-view";
import { TickBox } from "@/components/ui/tick-box";
import { api } from "@/lib/client/api/api";
import { useAdminReport, useOfficeCall } from "@/lib/client/admin/office-queries";
import { toast } from "@/lib/client/ui/toast";
import { useApiForm } from "@/lib/client/api/use-api-form";
import type { SupportDetails } from "@/lib/domain/replies/support";
import { supportAnswerSchema } from "@/lib/domain/schemas/support";
import { SUPPORT_STATUS_LABELS } from "@/lib/domain/shop/support";
import { SenderHistory } from "./sender-history";

function Message({ from, at, text }: { from: string; at: string; text: string }): ReactElement {
  return (
    <li className="bg-paper space-y-1 rounded-xl p-3 wrap-anywhere">
      <p className="text-sm">
        <strong>{from}</strong> <Moment at={at} />
      </p>
      <p className="whitespace-pre-line">{text}</p>
    </li>
  );
}

interface AnswerFormProps {
  request: SupportDetails;
  onSent(): void;
}

function AnswerForm({
  request: { id, email, status },
  onSent,
}: AnswerFormProps): ReactElement | null {
  const call = useOfficeCall();
  const [answerId] = useState(() => crypto.randomUUID());
  const [closes, setCloses] = useState(true);
  const [hasText, setHasText] = useState(false);
  const form = useApiForm({
    schema: supportAnswerSchema.pick({ message: true }),
    async submit({ message }) {
      await call("POST /admin/support/{id}/answers", { id, body: { message, closes, answerId } });
      toast.success("Your answer is on its way.");
      onSent();
    },
    failure: "Your answer could not be sent",
  });
  // An answer that was begun can still be sent once the request is closed, here or elsewhere.
  if (status !== "open" && !hasText) return null;
  return (
    <Form form={form} submitLabel="Send Answer">
      <TextAreaField
        label="Your answer"
        rows={6}
        hint={`It goes to ${email}, with their message below it.`}
        onInput={() => setHasText(true)}
        {...form.field("message")}
      />
      {status === "open" && (
        <TickBox label="Close the request too" checked={closes} onTick={setCloses} />
      )}
    </Form>
  );
}

function Conversation(request: SupportDetails): ReactElement {
  const { id, name, email, message, createdAt, status, answers } = request;
  const [sent, setSent] = useState(0);
  const isOpen = status === "open";
  const toggle = (
    <ActionButton
      act={() =>
        api("PATCH /admin/support/{id}", { id, body: { status: isOpen ? "closed" : "open" } })
      }
      doneMessage={isOpen ? "The request is closed." : "The request is open again."}
    >
      {isOpen ? "Close Request" : "Reopen"}
    </ActionButton>
  );
  return (
    <Panel title={`${SUPPORT_STATUS_LABELS[status]} Request`} action={toggle}>
      <ol className="space-y-3">
        <Message from={`${name} (${email})`} at={createdAt} text={message} />
        {answers.map((answer) => (
          <Message key={answer.id} from="The shop" at={answer.createdAt} text={answer.message} />
        ))}
      </ol>
      {/* The key gives each answer an empty form, and an id of its own. */}
      <AnswerForm key={sent} request={request} onSent={() => setSent(sent + 1)} />
    </Panel>
  );
}

export function RequestScreen({ id }: { id: string }): ReactElement {
  const details = useAdminReport("GET /admin/support/{id}", { id });
  const toInbox = (
    <ButtonLink href="/admin/support" variant="secondary">
      Back to the Inbox
    </ButtonLink>
  );
  return (
    <QueryView query={details} errorTitle="Error Loading the Request" wayOut={toInbox}>
      {(request) => (
        <div className="space-y-5">
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <Conversation {...request} />
            <SenderHistory {...request} />
          </div>
          {toInbox}
        </div>
      )}
    </QueryView>
  );
}
