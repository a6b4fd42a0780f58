import { getSettings } from "@/lib/env";

/** All plain text. Nothing in it is ever read as HTML. */
export interface MailContent {
  subject: string;
  paragraphs: string[];
  /** `url` is absolute, or a path in the shop. */
  action?: { label: string; url: string };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const PAGE_STYLE =
  "margin:0;padding:24px;background:#faf6ef;color:#2b2118;font:18px/1.5 Georgia,serif";
const CARD_STYLE = "max-width:560px;margin:auto;padding:32px;background:#fff;border-radius:12px";
const BUTTON_STYLE =
  "display:inline-block;padding:12px 24px;background:#8a3f1d;color:#fff;border-radius:8px;text-decoration:none";

export function renderMail(content: MailContent): { subject: string; text: string; html: string } {
  const { shop, appUrl } = getSettings();
  const subject = content.subject.replace(/\s+/g, " ");
  const action = content.action && {
    ...content.action,
    url: new URL(content.action.url, appUrl).href,
  };
  const signature = [shop.businessName, shop.businessAddress].filter(Boolean).join(", ");

  const textParts = [...content.paragraphs, action && `${action.label}: ${action.url}`, signature];
  const htmlParts = [
    `<p style="color:#8a3f1d;font-weight:bold">${escapeHtml(shop.name)}</p>`,
    `<h1 style="font-size:26px">${escapeHtml(subject)}</h1>`,
    ...content.paragraphs.map((text) => `<p>${escapeHtml(text).replaceAll("\n", "<br>")}</p>`),
    action &&
      `<p><a style="${BUTTON_STYLE}" href="${escapeHtml(action.url)}">${escapeHtml(action.label)}</a></p>`,
    `<p style="font-size:14px;color:#6b5d50">${escapeHtml(signature)}</p>`,
  ];
  const card = `<div style="${CARD_STYLE}">${htmlParts.filter(Boolean).join("\n")}</div>`;

  return {
    subject,
    text: textParts.filter(Boolean).join("\n\n"),
    html: `<!doctype html><html lang="en"><body style="${PAGE_STYLE}">${card}</body></html>`,
  };
}
