import { cookies } from "next/headers";
import { safeReturnPath } from "@/lib/domain/users/return-path";
import { pickTracking } from "@/lib/domain/marketing/tracking";
import { getSettings } from "@/lib/env";
import { GOOGLE_RESULT_PAGE, signIn, TRACKING_COOKIE } from "@/lib/http/next-auth";
import { raw } from "@/lib/http/replies";
import { originOf, usesSecureCookies } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";

const TRACKING_COOKIE_SECONDS = 900;

export const GET = route({
  summary: "Start Google sign-in. The query may hold `next` and ad parameters",
  access: "public",
  reply: raw(null, 302),
  async handle({ request }) {
    const resultPage = originOf(request.headers) + GOOGLE_RESULT_PAGE;
    if (!getSettings().google) return Response.redirect(`${resultPage}?error=not_configured`);

    const query = new URL(request.url).searchParams;
    const jar = await cookies();
    jar.set(TRACKING_COOKIE, String(new URLSearchParams(pickTracking(query))), {
      httpOnly: true,
      sameSite: "lax",
      secure: usesSecureCookies(),
      path: "/api/auth",
      maxAge: TRACKING_COOKIE_SECONDS,
    });

    const success = new URLSearchParams({
      success: "true",
      data: safeReturnPath(query.get("next")),
    });
    return Response.redirect(
      await signIn("google", { redirect: false, redirectTo: `${resultPage}?${success}` }),
    );
  },
});
