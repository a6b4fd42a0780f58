export const ROLES = ["user", "artist", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = { user: "User", artist: "Artist", admin: "Admin" };

/** A guest has photos and a login, but no account. No admin can give or take that role. */
export const CALLER_ROLES = [...ROLES, "guest"] as const;
export type CallerRole = (typeof CALLER_ROLES)[number];

export function roleLabelOf(role: CallerRole): string {
  return role === "guest" ? "Guest" : ROLE_LABELS[role];
}

export function isGuest({ role }: { role: CallerRole }): boolean {
  return role === "guest";
}

/** Empty for a guest, whose stored address is made up. */
export function shownEmailOf(person: { role: CallerRole; email: string }): string {
  return isGuest(person) ? "" : person.email;
}

/** Admins may work in the artists' queue too. */
export function canDoArtistWork(role: CallerRole): boolean {
  return role === "artist" || role === "admin";
}

export const LOGIN_PROVIDERS = ["local", "google"] as const;
export type LoginProvider = (typeof LOGIN_PROVIDERS)[number];

export const PROVIDER_LABELS: Record<LoginProvider, string> = { local: "Email", google: "Google" };

type Named = { firstName: string; lastName: string };

/** Empty for an account that was made from an address alone. */
export function givenName(person: Named): string {
  return `${person.firstName} ${person.lastName}`.trim();
}

/** For staff, whose lists need something in the name's place. */
export function fullName(person: Named): string {
  return givenName(person) || "(no name)";
}

/** Nobody has proved the address, and the browser that typed it is the only way in. */
export function isAddressOnlyTyped(user: {
  isEmailVerified: boolean;
  hasPassword: boolean;
}): boolean {
  return !user.isEmailVerified && !user.hasPassword;
}

export const PASSWORD_HINT =
  "Password must be at least 8 characters and contain uppercase, lowercase, number and special character";

export function isStrongPassword(password: string): boolean {
  const kinds = [/\p{Lu}/u, /\p{Ll}/u, /\p{N}/u, /[^\p{L}\p{N}]/u];
  return password.length >= 8 && kinds.every((kind) => kind.test(password));
}

/** Why a Google sign-in was turned down. The key travels in the callback page's `error` query. */
export const GOOGLE_REFUSALS = {
  unverified_email: "Google has not verified that e-mail address. Please register with a password.",
  password_required:
    "An account with that e-mail address already exists. Please sign in with your password. If you have none, ask for a sign-in link.",
  deactivated: "This account has been deactivated. Please contact support.",
  not_configured: "Google sign-in is not set up for this shop. Please use your e-mail address.",
} as const;

export type GoogleRefusal = keyof typeof GOOGLE_REFUSALS;

/** Local mode asks for no confirmation, so there every account counts as confirmed. */
export function isConfirmed(
  user: { role: CallerRole; isEmailVerified: boolean },
  shop: { isLocal: boolean },
): boolean {
  return !isGuest(user) && (user.isEmailVerified || shop.isLocal);
}
