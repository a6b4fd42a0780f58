import { createTransport } from "nodemailer";
import { linksIn } from "@/lib/domain/links";
import { SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";

export interface OutgoingMail {
  id: string;
  to: string;
  replyTo: string | null;
  subject: string;
  text: string;
  html: string;
  /** Its link must not reach the shop's staff. */
  isPrivate?: boolean;
}

export interface Mailer {
  send(mail: OutgoingMail): Promise<void>;
  /** Connects and signs in without sending anything. */
  check(): Promise<unknown>;
}

const SMTP_TIMEOUT = 20 * SECOND;

function smtpMailer({ url, from }: { url: string; from: string }, domain: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT,
    greetingTimeout: SMTP_TIMEOUT,
    socketTimeout: SMTP_TIMEOUT,
  });
  return {
    check: () => transport.verify(),
    async send({ id, to, replyTo, subject, text, html, isPrivate }) {
      await transport.sendMail({
        // A fixed id lets the inbox drop a second copy, should a retry send one.
        messageId: `<${id}@${domain}>`,
        from,
        to: { name: "", address: to },
        replyTo: replyTo ? { name: "", address: replyTo } : undefined,
        subject,
        text,
        html,
        // A bounce goes to the shop, so it should not quote the body.
        ...(isPrivate && { dsn: { ret: "HDRS" } }),
      });
    },
  };
}

/** Local mode: the outbox page shows the whole mail, and the console its links. */
const consoleMailer: Mailer = {
  check: async () => {},
  async send({ to, subject, text, isPrivate }) {
    const links = isPrivate ? [] : linksIn(text);
    console.log([`Mail to ${to}: ${subject}`, ...links].join("\n  "));
  },
};

export function getMailer(): Mailer {
  const { smtp, appUrl } = getSettings();
  return smtp ? smtpMailer(smtp, new URL(appUrl).hostname) : consoleMailer;
}
