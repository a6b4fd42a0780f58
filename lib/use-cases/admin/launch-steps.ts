import { and, eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { shopExamples, users } from "@/db/schema";
import type { Checklist } from "@/lib/domain/replies/shop";
import { getSettings } from "@/lib/env";
import { readProfileRow } from "@/lib/use-cases/shop-identity";

type Step = Checklist["steps"][number];

function step(title: string, isDone: unknown, advice: string): Step {
  return { title, isDone: Boolean(isDone), isOptional: false, advice };
}

function optionalStep(title: string, isDone: unknown, advice: string): Step {
  return { ...step(title, isDone, advice), isOptional: true };
}

function settingSteps(): Step[] {
  const { isLocal, stripe, prodigi, smtp, shop, hosted } = getSettings();
  return [
    step(
      "A public address",
      !isLocal,
      "Only this computer can reach the shop. Set APP_URL to its https address.",
    ),
    step(
      "Real payments",
      stripe?.isLive,
      stripe
        ? "Stripe has test keys. Put its live keys and live webhook secret in their place."
        : "Set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET.",
    ),
    step("A print lab", prodigi, "Set PRODIGI_API_KEY."),
    step("Mail", smtp, "Customers get no mail yet. Set SMTP_URL and MAIL_FROM."),
    optionalStep(
      "One-tap rebuilding",
      hosted.provider,
      "Our own engine cannot redraw a ruined photo. With a key, a customer taps once and gets a whole picture in color with her own faces. Without one, she must fetch that picture from a chatbot herself. It costs you about 5 cents a try, within a daily limit. Get a key at aistudio.google.com and set GEMINI_API_KEY, or at replicate.com and set REPLICATE_API_TOKEN.",
    ),
    step(
      "A support address",
      shop.supportEmail,
      "Set SUPPORT_EMAIL, so that customers can reply to your answers.",
    ),
    step(
      "Your business address",
      shop.businessAddress,
      "Set BUSINESS_ADDRESS. Receipts, mail and the policies show it.",
    ),
  ];
}

async function officeSteps(): Promise<Step[]> {
  const db = await getDb();
  const { logo } = await readProfileRow(db);
  const artistCount = await db.$count(
    users,
    and(eq(users.role, "artist"), eq(users.isActive, true)),
  );
  return [
    step("Your logo", logo, "Upload it on this page."),
    step(
      "Your own example",
      await db.$count(shopExamples),
      "Add one on this page. It replaces the astronaut.",
    ),
    step(
      "An artist",
      artistCount,
      "Give someone the Artist role under Manage Users. Until then, artists' jobs wait for you.",
    ),
  ];
}

export async function getLaunchSteps(): Promise<Step[]> {
  return [...(await officeSteps()), ...settingSteps()];
}
