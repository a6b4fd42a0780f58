import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { LoginForm } from "@/components/auth/login-form";
import { ShopExamples } from "@/components/auth/shop-examples";
import { PitchDetails, PitchHeadline } from "@/components/auth/shop-pitch";
import { Notice } from "@/components/ui/notice";
import { isOwnPlace, safeReturnPath, withCoupon } from "@/lib/domain/users/return-path";
import { historySearchSchema } from "@/lib/domain/schemas/albums";
import { pickTracking } from "@/lib/domain/marketing/tracking";
import { isGuest } from "@/lib/domain/users/users";
import { getPageCallerOrGuest, isGuestsBrowser } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { getPageExamples, getPageShop } from "@/lib/http/page-shop";
import { hasRoomForGuestFile } from "@/lib/use-cases/guests/room";
import { getHistory } from "@/lib/use-cases/photos/get-photos";
import { guestRoomFor } from "@/lib/use-cases/guests/limits";
import { getPrices } from "@/lib/use-cases/money/get-prices";

export const metadata: Metadata = { title: "Restore an old photo, or sign in" };

export default async function LoginPage({
  searchParams,
}: PageProps<"/login">): Promise<ReactElement> {
  const query = await readPageQuery(searchParams);
  const next = withCoupon(safeReturnPath(query.next), query.coupon);
  const caller = await getPageCallerOrGuest();
  if (caller && !isGuest(caller)) redirect(next);

  // Ad parameters travel in the link too, for a click that comes before the scripts have stored them.
  const carried = new URLSearchParams({ ...pickTracking(query), ...(next !== "/" && { next }) });
  const registerPath = carried.size > 0 ? `/register?${carried}` : "/register";
  if (query.ended && !(await isGuestsBrowser()))
    return <LoginForm hasEnded next={next} registerPath={registerPath} />;

  const [{ headline, introduction }, examples, guestRoom, history] = await Promise.all([
    getPageShop(),
    getPageExamples(),
    hasRoomForGuestFile().then((hasRoom) => (hasRoom ? guestRoomFor(caller?.id) : null)),
    caller && getHistory(caller, historySearchSchema.parse({ limit: "1" })),
  ]);

  // Someone on the way to her own page has come to sign in, so on a phone the form comes first.
  const isReturning = isOwnPlace(next);
  const signInCard = (
    <div id="sign-in" className="scroll-mt-8 lg:col-start-2 lg:row-span-3 lg:row-start-1">
      <LoginForm next={next} registerPath={registerPath} />
    </div>
  );

  return (
    <>
      {query.deleted && (
        <Notice tone="good" className="mb-8">
          Your account and photos have been deleted.
        </Notice>
      )}
      <div className="grid items-start gap-x-12 gap-y-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
        {isReturning && signInCard}
        <PitchHeadline
          {...{ headline, introduction, guestRoom, registerPath }}
          photoCount={history?.total ?? 0}
        />
        <ShopExamples examples={examples} />
        <PitchDetails prices={await getPrices()} />
        {!isReturning && signInCard}
      </div>
    </>
  );
}
