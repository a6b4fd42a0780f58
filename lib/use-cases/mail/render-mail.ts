import { accentShades, DEFAULT_ACCENT } from "@/lib/domain/shop/accent";
import type { Size } from "@/lib/domain/size";
import { getSettings } from "@/lib/env";
import type { ShopIdentity } from "@/lib/use-cases/shop-identity";

interface MailLink {
  label: string;
  url: string;
}

/** All plain text. Nothing in it is ever read as HTML. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  /** `url` is absolute, or a path in the shop. */
  action?: MailLink;
  /** A quiet link at the foot, such as the one to unsubscribe. */
  footLink?: MailLink;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const PAGE_STYLE =
  "margin:0;padding:24px;background:#faf6ef;color:#2b2118;font:18px/1.5 Georgia,serif";
const CARD_STYLE = "max-width:560px;margin:auto;padding:32px;background:#fff;border-radius:12px";
const FOOT_STYLE = "font-size:14px;color:#6b5d50";
const LOGO_HEIGHT = 48;
const LOGO_STYLE = "display:block;max-width:100%;object-fit:contain";
const BUTTON_STYLE =
  "display:inline-block;padding:12px 24px;color:#fff;border-radius:8px;text-decoration:none";

function absolute(link: MailLink | undefined): MailLink | undefined {
  return link && { ...link, url: new URL(link.url, getSettings().appUrl).href };
}

function linkText({ label, url }: MailLink): string {
  return `${label}: ${url}`;
}

function linkHtml({ label, url }: MailLink, style: string): string {
  return `<p><a style="${style}" href="${escapeHtml(url)}">${escapeHtml(label)}</a></p>`;
}

/** Always today's logo, so that mail in an inbox outlives a change of it. The name follows as text. */
function logoHtml(logo: Size): string {
  const url = new URL("/api/shop/logo", getSettings().appUrl).href;
  const height = Math.min(logo.height, LOGO_HEIGHT);
  return `<img src="${escapeHtml(url)}" alt="" height="${height}" style="${LOGO_STYLE}">`;
}

export function renderMail(
  content: MailContent,
  shop: ShopIdentity,
): { subject: string; text: string; html: string } {
  const subject = content.subject.replace(/\s+/g, " ");
  const action = absolute(content.action);
  const footLink = absolute(content.footLink);
  const signature = [shop.businessName, shop.businessAddress].filter(Boolean).join(", ");
  const { brand } = accentShades(shop.accent ?? DEFAULT_ACCENT);

  const textParts = [
    ...content.paragraphs,
    action && linkText(action),
    signature,
    footLink && linkText(footLink),
  ];
  const htmlParts = [
    shop.logo && logoHtml(shop.logo),
    `<p style="color:${brand};font-weight:bold">${escapeHtml(shop.name)}</p>`,
    `<h1 style="font-size:26px">${escapeHtml(subject)}</h1>`,
    ...content.paragraphs.map((text) => `<p>${escapeHtml(text).replaceAll("\n", "<br>")}</p>`),
    action && linkHtml(action, `${BUTTON_STYLE};background:${brand}`),
    `<p style="${FOOT_STYLE}">${escapeHtml(signature)}</p>`,
    footLink && linkHtml(footLink, FOOT_STYLE),
  ];
  const card = `<div style="${CARD_STYLE}">${htmlParts.filter(Boolean).join("\n")}</div>`;

  return {
    subject,
    text: textParts.filter(Boolean).join("\n\n"),
    html: `<!doctype html><html lang="en"><body style="${PAGE_STYLE}">${card}</body></html>`,
  };
}
