import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { LoginForm } from "@/components/auth/login-form";
import { CouponOffer } from "@/components/landing/coupon-offer";
import { Features } from "@/components/landing/features";
import { Opening } from "@/components/landing/opening";
import { Prices } from "@/components/landing/prices";
import { showcaseOf } from "@/components/landing/showcase";
import { Notice } from "@/components/ui/notice";
import { couponIn, isOwnPlace, safeReturnPath, withCoupon } from "@/lib/domain/users/return-path";
import { historySearchSchema } from "@/lib/domain/schemas/albums";
import { pickTracking } from "@/lib/domain/marketing/tracking";
import { isGuest } from "@/lib/domain/users/users";
import { getHubSettings } from "@/lib/env/hub-settings";
import { getPageCallerOrGuest, isGuestsBrowser } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { getPageExamples, getPageShop } from "@/lib/http/page-shop";
import { clientAddressOf } from "@/lib/http/request-guards";
import { findOfferedCoupon } from "@/lib/use-cases/cart/find-offered-coupon";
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

  const code = query.coupon ?? couponIn(next);
  const [{ headline, introduction }, examples, prices, coupon, guestRoom, history] =
    await Promise.all([
      getPageShop(),
      getPageExamples(),
      getPrices(),
      code ? findOfferedCoupon(code, clientAddressOf({ headers: await headers() })) : null,
      hasRoomForGuestFile().then((hasRoom) => (hasRoom ? guestRoomFor(caller?.id) : null)),
      caller && getHistory(caller, historySearchSchema.parse({ limit: "1" })),
    ]);
  const showcase = showcaseOf(examples);
  const visitor = { guestRoom, registerPath, photoCount: history?.total ?? 0 };

  // Someone on the way to her own page has come to sign in. Others reach the form by the header.
  const isReturning = isOwnPlace(next);
  const signInCard = (
    <div id="sign-in" className="scroll-mt-4">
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
      {coupon && <CouponOffer coupon={coupon} />}
      <div className="space-y-14 lg:space-y-24">
        {isReturning && signInCard}
        <Opening {...{ headline, introduction, showcase, visitor }} />
        <Features showcase={showcase} prices={prices} addsColour={getHubSettings() !== null} />
        <Prices prices={prices} />
        {!isReturning && signInCard}
      </div>
    </>
  );
}
