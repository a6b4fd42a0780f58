import type { Metadata } from "next";
import localFont from "next/font/local";
import type { PropsWithChildren, ReactElement } from "react";
import { Footer } from "@/components/layout/footer";
import { GoogleAds } from "@/components/layout/google-ads";
import { Header } from "@/components/layout/header";
import { Providers } from "@/components/layout/providers";
import { accentStyle } from "@/lib/domain/shop/accent";
import { shopPictureUrl } from "@/lib/domain/shop/shop";
import { isGuest } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";
import { getPageCallerOrGuest } from "@/lib/http/page-guards";
import { getPageExamples, getPageShop } from "@/lib/http/page-shop";
import { getShopInfo } from "@/lib/use-cases/shop/get-shop-info";
import { presentUser } from "@/lib/use-cases/users/present-user";
import "./globals.css";

const bodyFont = localFont({
  src: "../node_modules/@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
  weight: "200 900",
  variable: "--font-body",
});

const headingFont = localFont({
  src: "../node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
  weight: "600",
  variable: "--font-heading",
  adjustFontFallback: "Times New Roman",
});

// Settings are read when the shop runs, so nothing may be rendered while it is built.
export const dynamic = "force-dynamic";

export async function generateMetadata(): Promise<Metadata> {
  const [shop, [example]] = await Promise.all([getPageShop(), getPageExamples()]);
  const title = `${shop.name}: old photos, restored`;
  const description =
    shop.introduction ??
    "We repair tears, scratches and fading, and leave the person alone. See the result before you pay.";
  return {
    metadataBase: new URL(getSettings().appUrl),
    title: { default: title, template: `%s · ${shop.name}` },
    description,
    icons: shop.logo ? shopPictureUrl(shop.logo.id, "icon.png") : "/icon.svg",
    openGraph: {
      type: "website",
      siteName: shop.name,
      title,
      description,
      images: example ? shopPictureUrl(example.id, "link-preview.jpg") : "/example/after.jpg",
    },
    twitter: { card: example ? "summary_large_image" : "summary" },
  };
}

export default async function RootLayout({ children }: PropsWithChildren): Promise<ReactElement> {
  const [caller, identity] = await Promise.all([getPageCallerOrGuest(), getPageShop()]);
  const person = caller && presentUser(caller);
  const [user, guest] = person && isGuest(person) ? [null, person] : [person, null];
  const shop = await getShopInfo(identity);
  return (
    <html
      lang="en"
      className={`${bodyFont.variable} ${headingFont.variable}`}
      style={identity.accent ? accentStyle(identity.accent) : undefined}
    >
      <body>
        <Providers shop={shop} user={user} guest={guest}>
          <Header shop={shop} user={user} guest={guest} />
          <main
            id="content"
            className="sm:tall:pt-8 mx-auto min-h-dvh max-w-6xl px-4 pt-5 pb-8 print:min-h-0"
          >
            {children}
          </main>
          <Footer shop={shop} />
          {shop.googleTagId && <GoogleAds tagId={shop.googleTagId} userId={user?.id} />}
        </Providers>
      </body>
    </html>
  );
}
