import type { Metadata } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import { Footer } from "@/components/layout/footer";
import { GoogleAds } from "@/components/layout/google-ads";
import { Header } from "@/components/layout/header";
import { Providers } from "@/components/layout/providers";
import { getSettings } from "@/lib/env";
import { getPageCaller } from "@/lib/http/page-guards";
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

export function generateMetadata(): Metadata {
  const { shop, appUrl } = getSettings();
  const title = `${shop.name}: old photos, restored`;
  const description =
    "We repair tears, scratches and fading, and leave the person alone. See the result before you pay.";
  return {
    metadataBase: new URL(appUrl),
    title: { default: title, template: `%s · ${shop.name}` },
    description,
    openGraph: {
      type: "website",
      siteName: shop.name,
      title,
      description,
      images: "/example/after.jpg",
    },
    twitter: { card: "summary" },
  };
}

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  const caller = await getPageCaller();
  const user = caller && presentUser(caller);
  const shop = await getShopInfo();
  return (
    <html lang="en" className={`${bodyFont.variable} ${headingFont.variable}`}>
      <body>
        <Providers shop={shop} user={user}>
          <Header shop={shop} user={user} />
          <main
            id="content"
            className="mx-auto min-h-dvh max-w-6xl px-4 pt-5 pb-8 sm:pt-8 print:min-h-0"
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
