import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type Sections, TextPage } from "@/components/help/text-page";
import { GUEST_DAYS } from "@/lib/domain/users/guests";
import { describeShop } from "@/lib/domain/shop/shop";
import { PROVIDER_NAMES } from "@/lib/domain/studio/hosted";
import { CLOSED_SUPPORT_KEPT_DAYS } from "@/lib/domain/shop/support";
import { getSettings } from "@/lib/env";
import { getPageShop } from "@/lib/http/page-shop";

export const metadata: Metadata = { title: "Privacy Policy" };

export default async function PrivacyPage(): Promise<ReactElement> {
  const shop = await getPageShop();
  const { unpaidRetentionDays, stripe, prodigi, blob, inngest, google, googleAds, smtp } =
    getSettings();
  const { provider } = getSettings().hosted;
  const sections: Sections = {
    "Who we are": [
      `We are ${describeShop(shop)}.`,
      shop.supportEmail && `For anything about your data, write to ${shop.supportEmail}.`,
    ],
    "What we keep": [
      "Your name, email address and a scrambled form of your password; the photos you upload, their restorations, your touch-ups and your notes to our artists; your albums, what you write about a photo, the picture of its back, and what relatives suggest; your orders, your address book and your gift messages; and the messages you send us.",
      "A gift message goes to the print lab, and by email to its recipient unless you untick that.",
      `You can try a photo as a guest, without a name or address. Only your browser can open it, and we delete it after ${GUEST_DAYS} days unless you create an account or sign in. To limit abuse, we keep a scrambled form of a guest's network address for a day.`,
      "We count visits ourselves, as daily totals for each source and campaign. A mere visit leaves no address, cookie or other trace of who you are. Once you upload a photo, we note which previews you opened and what you said was wrong with them. When a photo is deleted, that note stays without any link to you.",
      "We send one reminder about a preview that you did not buy only if you have asked for it. Its link, or your account page, turns reminders off.",
      "If you came through an advertisement or a referral link, we keep that link's campaign details with your account, to learn which advertising works.",
      "If you came through a Google advertisement and buy something, we may tell Google Ads that the click led to a sale, with its time, value and order number. Google gets neither your name nor your photos. Write to us if you would rather we did not.",
    ],
    "Who sees your photos": [
      "Your photos are private. Our staff can see them to do the work you ask for and to help you. We do not publish them, sell them or train AI on them.",
      "An artist who works on your photo gets your notes, your answers and the photo without its location or camera details, but nothing from your account.",
      "If you make a share link, anyone who has it can see that photo before and after, until you turn the link off. It shows neither your name nor the file's.",
      "If you share an album, anyone with its link can see its paid photos, their backs, what you wrote about them and the name that you choose to show, and can order prints, until you turn the link off. What you write about a photo is also saved inside its downloads.",
      "Restored pictures carry none of the GPS or camera details that your original may hold. A title, names or a place that were written into it become the photo's details, which you can change.",
    ],
    "Who works for us": [
      "Our hosting provider runs the shop and its database.",
      blob && "Vercel stores the photo files, privately.",
      inngest && "Inngest schedules our background work. It receives reference numbers only.",
      stripe &&
        "Stripe takes payments, and receives your email address and what you are buying. We never see your card number.",
      prodigi &&
        "Prodigi makes and posts prints, and receives the picture with the recipient's name, address and contact details.",
      provider &&
        `${PROVIDER_NAMES[provider]} receives a reduced copy of a photo, without your name, only when you ask us to rebuild it. Its own terms apply to that copy.`,
      smtp && "Our mail provider delivers the emails we send you.",
      google &&
        "If you sign in with Google, Google tells us your name, email address and profile picture.",
    ],
    Cookies: [
      "We use a cookie to keep you signed in or to know a guest's browser, and short-lived ones while you sign in. Until you close the tab, your browser also remembers the link that you came by, and that your visit has been counted. The card form sets its own to prevent fraud.",
      googleAds.conversion &&
        "Only if you allow it, we load Google's advertising tag, which sets Google's cookies and reports your purchases to Google Ads. If you say no, we report nothing about you to Google. Cookie Choice, at the foot of every page, lets you change your answer.",
    ],
    "How long we keep it": [
      unpaidRetentionDays
        ? `Photos you have bought stay until you delete them. Unpaid photos are removed after ${unpaidRetentionDays} days, a week after we warn you by email.`
        : "Your photos stay until you delete them.",
      "So that a reload loses nothing, your browser keeps a copy of the photos you have chosen until you send them or sign out. If you do neither, it drops them when you next open the upload page after a day.",
      `We keep a record of each email we send for 90 days, and a support request for ${CLOSED_SUPPORT_KEPT_DAYS} days after we have closed it. Deleting your account removes both at once.`,
    ],
    "Your choices": [
      "On your account page you can correct your details, export all your data and photos, or delete your account. Deleting it removes your files and personal details. We keep only the amounts and dates of orders, without your name, for our books.",
    ],
  };
  return <TextPage title="Privacy Policy" sections={sections} />;
}
