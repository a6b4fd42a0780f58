import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/parts/action-button";
import { Panel } from "@/components/admin/parts/panel";
import { SmallButtonLink } from "@/components/ui/button";
import { Badge, Notice } from "@/components/ui/notice";
import { TextLink } from "@/components/ui/text-link";
import { api } from "@/lib/client/api/api";
import { formatCount } from "@/lib/domain/numbers";
import type { AttentionGroup, AttentionKind } from "@/lib/domain/replies/admin-reports";
import { RetryFiles } from "./retry-files";

const toRestoration = (id: string): string => `/admin/restorations?search=${id}`;
const toOrder = (id: string): string => `/admin/orders/${id}`;

const KINDS: Record<
  AttentionKind,
  { title: string; linkTo?(id: string): string; listPath?: string }
> = {
  undeliveredFiles: { title: "Paid photos without their files", linkTo: toRestoration },
  failedJobs: {
    title: "Failed jobs",
    linkTo: toRestoration,
    listPath: "/admin/restorations?status=error",
  },
  overdueWork: {
    title: "Overdue artist work",
    linkTo: toRestoration,
    listPath: "/admin/restorations?isOverdue=true",
  },
  unclaimedJobs: {
    title: "Jobs that no artist has claimed",
    linkTo: toRestoration,
    listPath: "/artist",
  },
  openSupport: {
    title: "Open support requests",
    linkTo: (id) => `/admin/support/${id}`,
    listPath: "/admin/support",
  },
  labProblems: { title: "Lab problems", linkTo: toOrder },
  disputes: { title: "Disputes", linkTo: toOrder, listPath: "/admin/orders?status=disputed" },
  stuckRefunds: { title: "Stuck refunds", linkTo: toOrder },
  unsentMail: { title: "Unsent mail" },
  undeletedFiles: { title: "Files not yet deleted" },
  lowDisk: { title: "Low disk space" },
  missingModel: { title: "Photos wait for a model" },
  launchChecklist: { title: "Launch checklist", linkTo: () => "/admin/shop" },
};

function Group({ kind, total, items }: AttentionGroup): ReactElement {
  const { title, linkTo, listPath } = KINDS[kind];
  return (
    <li className="bg-paper min-w-0 space-y-2 rounded-xl p-3 text-sm">
      <h3 className="text-lg">
        {title}{" "}
        <Badge tone="bad" className="font-sans">
          {formatCount(total)}
        </Badge>
      </h3>
      <ul className="space-y-1.5">
        {items.map((item, index) => (
          <li key={index}>
            {linkTo ? <TextLink href={linkTo(item.id)}>{item.title}</TextLink> : item.title}
            <span className="text-muted line-clamp-2">{item.detail}</span>
            {kind === "undeliveredFiles" && <RetryFiles id={item.id} title={item.title} />}
          </li>
        ))}
      </ul>
      {listPath && total > items.length && (
        <SmallButtonLink href={listPath}>Open the List</SmallButtonLink>
      )}
      {kind === "unsentMail" && (
        <ActionButton
          act={() => api("POST /admin/mail/resend")}
          doneMessage="The mail is being sent again."
        >
          Send Again Now
        </ActionButton>
      )}
    </li>
  );
}

export function NeedsAttention({ groups }: { groups: AttentionGroup[] }): ReactElement {
  return (
    <Panel title="Needs Attention">
      {groups.length === 0 ? (
        <Notice tone="good">Nothing needs your attention.</Notice>
      ) : (
        <ul className="grid gap-3 md:grid-cols-2 lg:grid-cols-3">
          {groups.map((group) => (
            <Group key={group.kind} {...group} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
