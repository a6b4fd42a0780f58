"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { Panel } from "@/components/admin/parts/panel";
import { Button } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api/api";
import { useAdminReport } from "@/lib/client/admin/office-queries";
import { messageOf } from "@/lib/domain/errors";
import type { Checklist, ServiceOutcome } from "@/lib/domain/replies/shop";
import { MINUTE } from "@/lib/domain/time";

const OUTCOME_BADGES: Record<ServiceOutcome["state"], ReactElement> = {
  ok: <Badge tone="good">Works</Badge>,
  failed: <Badge tone="bad">Failed</Badge>,
  skipped: <Badge>Not checked</Badge>,
};

function badgeOf({ isDone, isOptional }: Checklist["steps"][number]): ReactElement {
  if (isDone) return <Badge tone="good">Done</Badge>;
  return isOptional ? <Badge>Optional</Badge> : <Badge tone="warn">Missing</Badge>;
}

function Item({
  title,
  badge,
  notes,
}: {
  title: string;
  badge: ReactNode;
  notes: string[];
}): ReactElement {
  return (
    <li className="py-2">
      <p className="flex items-center justify-between gap-3 font-semibold">
        {title} {badge}
      </p>
      {notes.map((note, index) => (
        <p key={index} className="text-muted text-sm wrap-anywhere">
          {note}
        </p>
      ))}
    </li>
  );
}

function Services({ services }: Pick<Checklist, "services">): ReactElement {
  const [outcomes, setOutcomes] = useState<Partial<Record<string, ServiceOutcome>>>({});
  // One request each, so that a service that hangs hides no other's result.
  const checking = useMutation({
    async mutationFn() {
      setOutcomes({});
      for (const { name } of services.filter(({ isSetUp }) => isSetUp)) {
        const outcome = await api("POST /admin/shop/checklist", {
          body: { name },
          timeout: 2 * MINUTE,
        }).catch((error: unknown): ServiceOutcome => ({
          state: "failed",
          notes: [messageOf(error)],
        }));
        setOutcomes((earlier) => ({ ...earlier, [name]: outcome }));
      }
    },
  });

  return (
    <>
      <h3 className="text-lg">Services</h3>
      <p className="text-muted text-sm">
        Trying them charges, prints and mails nothing. It can take a few minutes.
      </p>
      <Button variant="secondary" runs={checking}>
        Check the Services
      </Button>
      <ul aria-live="polite" className="divide-line divide-y">
        {services.map(({ name, isSetUp }) => {
          const { state = "skipped", notes = [] } = outcomes[name] ?? {};
          return (
            <Item
              key={name}
              title={name}
              badge={isSetUp ? OUTCOME_BADGES[state] : <Badge>Not set up</Badge>}
              notes={notes}
            />
          );
        })}
      </ul>
    </>
  );
}

export function LaunchChecklist(): ReactElement {
  const checklist = useAdminReport("GET /admin/shop/checklist");
  return (
    <Panel title="Launch Checklist">
      <QueryView query={checklist} errorTitle="Error Loading the Checklist">
        {({ steps, services }) => (
          <>
            <ul className="divide-line divide-y">
              {steps.map((step) => (
                <Item
                  key={step.title}
                  title={step.title}
                  badge={badgeOf(step)}
                  notes={step.isDone ? [] : [step.advice]}
                />
              ))}
            </ul>
            <p className="text-muted text-sm">
              Names in capitals are settings: lines in the file .env, or variables at your host.
            </p>
            <Services services={services} />
          </>
        )}
      </QueryView>
    </Panel>
  );
}
