import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { LoginForm } from "@/components/auth/login-form";
import { PitchDetails, PitchHeadline } from "@/components/auth/shop-pitch";
import { Notice } from "@/components/ui/notice";
import { safeReturnPath } from "@/lib/domain/return-path";
import { pickTracking } from "@/lib/domain/tracking";
import { getPageCaller } from "@/lib/http/page-guards";
import { readPageQuery } from "@/lib/http/page-query";
import { getPrices } from "@/lib/use-cases/money/get-prices";

export const metadata: Metadata = { title: "Sign in" };

export default async function LoginPage({
  searchParams,
}: PageProps<"/login">): Promise<ReactElement> {
  const query = await readPageQuery(searchParams);
  const next = safeReturnPath(query.next);
  if (await getPageCaller()) redirect(next);

  // Ad parameters travel in the link too, for a click that comes before the scripts have stored them.
  const carried = new URLSearchParams({ ...pickTracking(query), ...(next !== "/" && { next }) });
  const registerPath = carried.size > 0 ? `/register?${carried}` : "/register";
  return (
    <div className="grid items-start gap-x-12 gap-y-8 lg:grid-cols-[1fr_22rem]">
      {query.deleted && (
        <Notice tone="good" className="lg:col-span-2">
          Your account and photos have been deleted.
        </Notice>
      )}
      <PitchHeadline registerPath={registerPath} />
      <div id="sign-in" className="scroll-mt-8 space-y-4 lg:row-span-2">
        <LoginForm next={next} registerPath={registerPath} />
      </div>
      <PitchDetails prices={await getPrices()} />
    </div>
  );
}
