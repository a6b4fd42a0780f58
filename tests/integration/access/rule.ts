import type { Client } from "../../harness/client";
import type { Shop } from "../../harness/shop";

/** In the order in which they call, so that a request that uses something up comes last. */
export const CALLERS = [
  "visitor",
  "deactivated",
  "guest",
  "otherCustomer",
  // Has joined a shared album that holds the paid owner's photo.
  "relative",
  "artist",
  "admin",
  "unpaidOwner",
  "paidOwner",
] as const;
export type CallerName = (typeof CALLERS)[number];

/** The customer whose things a request names: the unpaid owner for itself, else the paid owner. */
export interface Subject {
  shop: Shop;
  admin: Client;
  owner: Client;
  photoId: string;
  /** Of a checkout that the unpaid owner has left open. */
  orderId: string;
  isPaid: boolean;
}

export interface AccessRequest {
  params?: Record<string, string>;
  query?: Record<string, string>;
  body?: object;
}

export interface AccessRule {
  expects: Record<CallerName, number>;
  /** Runs once per subject. `{id}` in the path is the subject's photo unless `params` says otherwise. */
  request?(subject: Subject): AccessRequest | Promise<AccessRequest>;
}

/** By method and path, as in the API catalogue. */
export type AccessRules = Record<string, AccessRule>;

type Exceptions = Partial<AccessRule["expects"]>;

export function anyone(status = 200, exceptions: Exceptions = {}) {
  return {
    ...Object.fromEntries(CALLERS.map((caller) => [caller, status])),
    ...exceptions,
  } as AccessRule["expects"];
}

/** A guest is refused too, unless the route is listed in guest-routes.ts. */
export function signedIn(status = 200, exceptions: Exceptions = {}) {
  return anyone(status, { visitor: 401, deactivated: 401, guest: 401, ...exceptions });
}

export function ownerOnly(status = 200, exceptions: Exceptions = {}) {
  return signedIn(404, { unpaidOwner: status, paidOwner: status, ...exceptions });
}

export function ownerOrAdmin(status = 200, exceptions: Exceptions = {}) {
  return ownerOnly(status, { admin: status, ...exceptions });
}

export function adminOnly(status = 200, exceptions: Exceptions = {}) {
  return signedIn(403, { admin: status, ...exceptions });
}
