import { cookies } from "next/headers";
import NextAuth, { type NextAuthConfig, type Profile } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import Google from "next-auth/providers/google";
import { googleProfileSchema } from "@/lib/domain/schemas/google-profile";
import { SECOND } from "@/lib/domain/time";
import { pickTracking } from "@/lib/domain/marketing/tracking";
import { isGuest } from "@/lib/domain/users/users";
import { getSecret, getSettings } from "@/lib/env";
import { logError } from "@/lib/runtime/log";
import { endLogin, findCaller, LOGIN_LIFETIME, startLogin } from "@/lib/use-cases/users/logins";
import { type GoogleOutcome, signInWithGoogle } from "@/lib/use-cases/account/sign-in-with-google";
import { bringGuestAlong } from "./bring-guest-along";
import { usesSecureCookies } from "./request-guards";
import { openToken } from "./tokens";

export const GOOGLE_RESULT_PAGE = "/auth/google/callback";
/** Holds the landing page's ad parameters for the trip to Google and back. */
export const TRACKING_COOKIE = "signup-tracking";

async function admitGoogleUser(profile: Profile | undefined): Promise<GoogleOutcome> {
  const jar = await cookies();
  const tracking = pickTracking(new URLSearchParams(jar.get(TRACKING_COOKIE)?.value));
  const outcome = await signInWithGoogle(googleProfileSchema.parse(profile), tracking);
  if ("userId" in outcome)
    await bringGuestAlong(new Headers({ cookie: jar.toString() }), outcome.userId);
  return outcome;
}

const handoffProvider = Credentials({
  credentials: { handoff: {} },
  async authorize({ handoff }) {
    const claims = await openToken("handoff", String(handoff));
    return claims && { id: claims.loginId };
  },
});

function makeConfig(): NextAuthConfig {
  const { google } = getSettings();
  return {
    secret: getSecret(),
    // A live shop's address is pinned by AUTH_URL, and a local one refuses other hosts.
    trustHost: true,
    useSecureCookies: usesSecureCookies(),
    session: { strategy: "jwt", maxAge: LOGIN_LIFETIME / SECOND },
    pages: { signIn: GOOGLE_RESULT_PAGE, error: GOOGLE_RESULT_PAGE },
    providers: google ? [handoffProvider, Google(google)] : [handoffProvider],
    logger: { error: (error) => logError("A sign-in failed", error) },
    callbacks: {
      async signIn({ account, profile, user }) {
        if (account?.provider !== "google") return true;
        const outcome = await admitGoogleUser(profile);
        if ("refusal" in outcome) return `${GOOGLE_RESULT_PAGE}?error=${outcome.refusal}`;
        // As with a handoff, the id that reaches the cookie is the login's.
        user.id = (await startLogin(outcome.userId)).id;
        return true;
      },
      async jwt({ token, user }) {
        if (!user?.id) return token;
        const caller = await findCaller(user.id);
        return { loginId: user.id, hasAccount: caller !== null && !isGuest(caller) };
      },
      session: ({ session }) => ({ expires: session.expires }),
    },
    events: {
      async signOut(message) {
        const loginId = "token" in message ? message.token?.loginId : undefined;
        if (typeof loginId === "string") await endLogin(loginId);
      },
    },
  };
}

export const { handlers, signIn, signOut } = NextAuth(makeConfig);
