import { readFile } from "node:fs/promises";
import path from "node:path";
import type { ServiceOutcome } from "@/lib/domain/replies/shop";
import { SECOND } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { getHubSettings } from "@/lib/env/hub-settings";
import { DINOV2 } from "@/lib/imaging/engine/pretrained/dinov2";
import { readHubFile } from "@/lib/imaging/engine/pretrained/hub-file";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import { getInngest } from "@/lib/providers/jobs";
import { inHeavyTurn } from "@/lib/providers/jobs/heavy-turn";
import { getMailer } from "@/lib/providers/mail";
import { getStripe } from "@/lib/providers/payments";
import { getProdigi } from "@/lib/providers/printing";
import { getStorage, readStored } from "@/lib/providers/storage";
import { safeMessageOf } from "@/lib/runtime/log";
import { randomToken } from "@/lib/runtime/secrets";
import { checkCheckout, checkLab, type Note, pricesToCheck } from "./check-commerce";
import { checkHealth } from "./check-health";

export interface ServiceCheck {
  name: string;
  /** Null where the service is not set up, so that there is nothing to check. */
  run: ((note: Note) => Promise<unknown>) | null;
  advice: string;
  /** On Vercel only the functions that restore photos have the engine and its models. */
  needsEngine?: boolean;
}

async function checkStorage(): Promise<void> {
  const folder = `checks/${crypto.randomUUID()}`;
  const content = Buffer.from(randomToken());
  await getStorage().put(`${folder}/file`, content);
  const stored = await readStored(`${folder}/file`);
  await getStorage().removeFolder(folder);
  if (!content.equals(stored)) throw new Error("A file came back changed");
}

async function checkEngine(): Promise<void> {
  const example = await readFile(
    path.join(/* turbopackIgnore: true */ "public", "example", "before.jpg"),
  );
  await inHeavyTurn(() => restorePhoto(example, { formats: ["jpg"] }));
}

async function checkAddress(url: string): Promise<void> {
  const response = await fetch(url, { signal: AbortSignal.timeout(20 * SECOND) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
}

/** None of these charges, prints or mails anything. */
export function serviceChecks(): ServiceCheck[] {
  const { databaseUrl, smtp, google, isLocal, appUrl } = getSettings();
  const stripe = getStripe();
  const lab = getProdigi();
  const inngest = getInngest();
  const hub = getHubSettings();
  const issuer = google?.issuer ?? "https://accounts.google.com";
  return [
    {
      name: "PostgreSQL",
      run: databaseUrl ? checkHealth : null,
      advice: "Check DATABASE_URL, and that its user may create tables.",
    },
    {
      name: "Files",
      run: checkStorage,
      advice:
        "Check that DATA_DIR is writable and has room, or that BLOB_STORE_ID or BLOB_READ_WRITE_TOKEN belongs to a private store.",
    },
    {
      name: "Pretrained model",
      needsEngine: true,
      run: hub && (() => readHubFile(DINOV2, hub)),
      advice:
        "Check that this machine can reach Hugging Face and write to PRETRAINED_DIR, or set PRETRAINED_MODELS=false.",
    },
    {
      name: "Engine",
      needsEngine: true,
      run: checkEngine,
      advice: "Run `npm ci` on this machine, and check that the models folder is complete.",
    },
    {
      name: "Stripe",
      run: stripe && (() => checkCheckout(stripe)),
      advice:
        "Use both keys of one Stripe account and mode. With STRIPE_TAX, finish setting up Stripe Tax.",
    },
    {
      name: "Prodigi",
      run: lab && (async (note) => checkLab(lab, note, await pricesToCheck(note))),
      advice: "Check PRODIGI_API_KEY: the sandbox and the live lab have different keys.",
    },
    {
      name: "Mail",
      run: smtp && (() => getMailer().check()),
      advice: "Check the host, port, user and password in SMTP_URL.",
    },
    {
      name: "Inngest",
      run: inngest && (() => inngest.send({ name: "heirloom/check", data: {} })),
      advice: "Check INNGEST_EVENT_KEY.",
    },
    {
      name: "Google sign-in",
      run: google && (() => checkAddress(`${issuer}/.well-known/openid-configuration`)),
      advice: "Check that this machine can reach Google.",
    },
    {
      name: "Public address",
      run: isLocal ? null : () => checkAddress(`${appUrl}/api/health`),
      advice: "Start or deploy the shop, and check APP_URL.",
    },
  ];
}

export async function runServiceCheck({ run, advice }: ServiceCheck): Promise<ServiceOutcome> {
  if (!run) return { state: "skipped", notes: [] };
  try {
    const notes: string[] = [];
    await run((note) => notes.push(note));
    return { state: "ok", notes };
  } catch (error) {
    return { state: "failed", notes: [safeMessageOf(error), advice] };
  }
}
