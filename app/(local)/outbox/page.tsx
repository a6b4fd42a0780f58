import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-states";
import { formatDateTime } from "@/lib/domain/time";
import { requireUser } from "@/lib/http/page-guards";
import { listOutbox } from "@/lib/use-cases/mail/list-outbox";
import { getShopInfo } from "@/lib/use-cases/shop/get-shop-info";

export const metadata: Metadata = { title: "Mail Outbox" };

const LAST_LINK = /(https?:\/\/\S+)(?![\s\S]*https?:\/\/)/;

export default async function OutboxPage(): Promise<ReactElement> {
  if (!(await getShopInfo()).hasOutbox) notFound();
  const mails = await listOutbox(await requireUser());
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <PageHeading title="Mail Outbox">
        In local mode no mail is sent. It waits here instead: yours, or for an admin
        everyone&apos;s.
      </PageHeading>
      {mails.length === 0 && <Notice>There is no mail yet.</Notice>}
      {mails.map(({ id, to, subject, text, createdAt }) => {
        const [before, link, after] = text.split(LAST_LINK);
        return (
          <article key={id} className="card space-y-2">
            <h2 className="text-xl">{subject}</h2>
            <p className="text-muted text-sm">
              To {to} · {formatDateTime(createdAt)}
            </p>
            <p className="whitespace-pre-line">
              {before}
              {link && (
                <a href={link} className="link break-all">
                  {link}
                </a>
              )}
              {after}
            </p>
          </article>
        );
      })}
    </div>
  );
}
