import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "../harness/shop";
import { waitFor } from "../harness/wait";

/** A real SMTP server on a local port, which keeps what it is given. */
export class LocalSmtp {
  readonly inbox: { recipients: string[]; mail: ParsedMail }[] = [];
  isDown = false;
  refusals = 0;
  private port = 0;

  private readonly server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, accept) => {
      if (!this.isDown) return accept();
      this.refusals += 1;
      accept(Object.assign(new Error("Try again later"), { responseCode: 421 }));
    },
    onData: async (stream, session, accept) => {
      const recipients = session.envelope.rcptTo.map(({ address }) => address);
      // A shop that is killed may break off in the middle of a message.
      const mail = await simpleParser(stream).catch(() => null);
      if (!mail) return;
      this.inbox.push({ recipients, mail });
      accept();
    },
  });

  get variables() {
    return { SMTP_URL: `smtp://127.0.0.1:${this.port}`, MAIL_FROM: "Heirloom <shop@example.com>" };
  }

  async start() {
    this.port = await freePort();
    // A shop that is killed resets its connections.
    this.server.on("error", () => {});
    await new Promise<void>((resolve) => this.server.listen(this.port, "127.0.0.1", resolve));
    return this;
  }

  stop() {
    this.server.close();
  }

  mailsTo(address: string, subject: RegExp) {
    return this.inbox
      .filter(({ recipients, mail }) => recipients.includes(address) && subject.test(mail.subject!))
      .map(({ mail }) => mail);
  }

  waitForMail(address: string, subject: RegExp) {
    return waitFor(`mail ${subject} to ${address}`, () => this.mailsTo(address, subject).at(-1));
  }
}

export function linkIn(mail: ParsedMail) {
  return new URL(mail.text!.match(/https?:\/\/\S+/)![0]);
}
