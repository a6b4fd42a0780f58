import { z } from "zod";
import { ShopError } from "@/lib/domain/errors";
import { canDoArtistWork, isGuest } from "@/lib/domain/users/users";
import { withPatience } from "@/lib/runtime/patience";
import { inGuestTurn } from "@/lib/use-cases/guests/work";
import { countAttempt, type LimitName } from "@/lib/use-cases/rate-limit";
import type { Caller } from "@/lib/use-cases/users/logins";
import { guarded, type Params, type RouteHandler } from "./guarded";
import { guestSenderOf } from "./guest-sender";
import { identifyCallerOrGuest } from "./identify-caller";
import { readPatience } from "./read-patience";
import { check, type FileLimit, readBody, readQuery } from "./read-request";
import type { Reply } from "./replies";
import { clientAddressOf } from "./request-guards";

const ADMITS = {
  /** Guests, and everyone with an account. */
  guest: () => true,
  user: () => true,
  artist: ({ role }: Caller) => canDoArtistWork(role),
  admin: ({ role }: Caller) => role === "admin",
};

/** `signed` means that the address, a header or a token in the body is the permission. */
export type Access = "public" | "signed" | keyof typeof ADMITS;

export function needsLogin(access: Access): access is keyof typeof ADMITS {
  return access in ADMITS;
}

interface Context<Who extends Access, Query, Body> {
  request: Request;
  caller: Who extends keyof typeof ADMITS ? Caller : undefined;
  /** A parameter named `id` is known to be a UUID. */
  params: Params;
  query: Query;
  body: Body;
}

/** All that there is to say about a route. The API document and the browser's client come from it. */
export interface Declaration<
  Who extends Access = Access,
  Query extends z.ZodType = z.ZodType,
  Body extends z.ZodType = z.ZodType,
  Answer = never,
  Json = unknown,
> {
  summary: string;
  access: Who;
  query?: Query;
  body?: Body;
  /** Lets the body be a multipart form with a `file`. */
  fileLimit?: FileLimit;
  /** Counts each well-formed request against the network address that sent it. */
  addressLimit?: LimitName;
  reply: Reply<Answer, Json>;
}

async function admit(access: Access, { headers }: Request): Promise<Caller | undefined> {
  if (!needsLogin(access)) return undefined;
  const caller = await identifyCallerOrGuest(headers);
  if (!caller) throw new ShopError("unauthenticated", "Please sign in to continue");
  if (isGuest(caller) && access !== "guest")
    throw new ShopError("account_required", "Please create an account or sign in to continue");
  if (!ADMITS[access](caller))
    throw new ShopError("forbidden", "Your account does not have access to this");
  return caller;
}

function withCheckedId(params: Params): Params {
  if (params.id === undefined) return params;
  if (!z.guid().safeParse(params.id).success)
    throw new ShopError("not_found", "Nothing was found with that id");
  return { ...params, id: params.id.toLowerCase() };
}

/** Checks the caller, the id, the query and the body, in that order, before `handle` runs. */
export function route<
  Who extends Access,
  Answer,
  Json,
  Query extends z.ZodType = z.ZodUndefined,
  Body extends z.ZodType = z.ZodUndefined,
>({
  handle,
  ...declared
}: Declaration<Who, Query, Body, Answer, Json> & {
  handle(context: Context<Who, z.output<Query>, z.output<Body>>): NoInfer<Answer | Promise<Answer>>;
}): RouteHandler & { declared: Declaration<Who, Query, Body, Answer, Json> } {
  const { access, query, body, fileLimit, addressLimit, reply } = declared;
  const handler = guarded(async (request, params) => {
    const isWrite = !["GET", "HEAD"].includes(request.method);
    const caller = await admit(access, request);
    const guest = guestSenderOf(request, caller);
    const context = {
      request,
      caller,
      params: withCheckedId(params),
      query: query && readQuery(request, query),
      body: body && check(body, await readBody(request, fileLimit, guest)),
    };
    const work = async () => {
      if (addressLimit) await countAttempt(addressLimit, clientAddressOf(request));
      return handle(context as Parameters<typeof handle>[0]);
    };
    return withPatience(isWrite ? {} : readPatience(request), async () => {
      const answer = await (guest && isWrite ? inGuestTurn(guest.id, work) : work());
      return reply.send(answer as Answer, request);
    });
  });
  return Object.assign(handler, { declared });
}
